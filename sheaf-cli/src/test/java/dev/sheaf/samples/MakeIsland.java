package dev.sheaf.samples;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** Generates the sample map and its art into the current folder. It runs as a single source file. */
@SuppressWarnings("EnumOrdinal") // the order of Art is the order of the sheet
public final class MakeIsland {
    private static final int SIZE = 16;
    private static final int TILE_WIDTH = 64;
    private static final int TILE_HEIGHT = 96;
    private static final int STEP = 12;

    /** In the order of the sheet. */
    private enum Art {
        SEA,
        SEA_2,
        SEA_3,
        SHALLOWS,
        SAND,
        GRASS,
        MEADOW,
        ROCK,
        PINE,
        OAK,
        HOUSE,
        TOWER,
        BOAT,
        BOULDER;

        int gid() {
            return ordinal() + 1;
        }
    }

    /** Heights: 0 is sea, 1 shallows, 2 beach, 3 lowland, 4 upland and 5 the crag. */
    private static final String[] HEIGHTS = {
        "0000011111000000",
        "0111122221110000",
        "0123333332211100",
        "0134444433322100",
        "1234554443332110",
        "1234555443333210",
        "1234455443333210",
        "1234444433332210",
        "1233444333322110",
        "1123333333221100",
        "0123333332211000",
        "0122333332110000",
        "0112233332101110",
        "0011222222101210",
        "0001111111101110",
        "0000000000000000",
    };

    private static final String[] THINGS = {
        "................",
        "................",
        "...o..p.o.......",
        "...pp..p..o.....",
        "...p...p.o.o....",
        "...p.T..p...o...",
        "...pp.....H.....",
        "..o.p...........",
        "......p..H...r..",
        "...o............",
        "....o..H....B...",
        ".....o..........",
        "...r...o........",
        ".............r..",
        "................",
        "................",
    };

    private final Random random = new Random(7);
    private Graphics2D g;

    public static void main(String[] args) throws IOException {
        new MakeIsland().writeSheet();
        writeMap();
    }

    private static void writeMap() throws IOException {
        StringBuilder layers = new StringBuilder();
        layers.append(layer("Sea", 0, (x, y) -> (height(x, y) == 0 ? Art.SEA : Art.SHALLOWS).gid()));
        String[] names = {"Beach", "Lowland", "Upland", "Crag"};
        for (int i = 0; i < names.length; i++) {
            int level = i + 2;
            layers.append(layer(
                    names[i],
                    STEP * i + 4,
                    (x, y) -> height(x, y) < level ? 0 : ground(level, x, y).gid()));
        }
        StringBuilder objects = new StringBuilder();
        for (int sum = 0, id = 1; sum < 2 * SIZE; sum++) {
            for (int y = Math.max(0, sum - SIZE + 1); y <= Math.min(sum, SIZE - 1); y++) {
                int x = sum - y;
                int kind = "poHTBr".indexOf(THINGS[y].charAt(x));
                int lift = height(x, y) < 2 ? 0 : STEP * (height(x, y) - 2) + 4;
                if (kind >= 0) {
                    objects.append("  <object id=\"%d\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"64\" height=\"96\"/>\n"
                            .formatted(id++, Art.PINE.gid() + kind, 32 * (x + 1) - lift, 32 * (y + 1) - lift));
                }
            }
        }
        Files.writeString(Path.of("island.tmx"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.8" orientation="isometric" width="16" height="16" tilewidth="64" tileheight="32">
                 <tileset firstgid="1" name="Island" tilewidth="64" tileheight="96" tilecount="14" columns="14">
                  <tileoffset x="0" y="16"/>
                  <image source="island.png" width="896" height="96"/>
                  <tile id="0">
                   <animation>
                    <frame tileid="0" duration="400"/>
                    <frame tileid="1" duration="400"/>
                    <frame tileid="2" duration="400"/>
                   </animation>
                  </tile>
                 </tileset>
                %s <objectgroup name="Things" draworder="index">
                %s </objectgroup>
                 <objectgroup name="Margin" offsety="20"/>
                </map>
                """.formatted(layers, objects));
    }

    private static int height(int x, int y) {
        return HEIGHTS[y].charAt(x) - '0';
    }

    private static Art ground(int level, int x, int y) {
        Art green = (x * 7 + y * 3) % 5 < 2 ? Art.MEADOW : Art.GRASS;
        return level == 2 ? Art.SAND : level == 5 ? Art.ROCK : green;
    }

    private static String layer(String name, int lift, IntBinaryOperator gids) {
        StringJoiner csv = new StringJoiner(",");
        for (int i = 0; i < SIZE * SIZE; i++) {
            csv.add((i % SIZE == 0 ? "\n" : "") + gids.applyAsInt(i % SIZE, i / SIZE));
        }
        return " <layer name=\"%s\" width=\"16\" height=\"16\" offsety=\"%d\">\n  <data encoding=\"csv\">%s\n  </data>\n </layer>\n"
                .formatted(name, -lift, csv);
    }

    private void writeSheet() throws IOException {
        BufferedImage sheet =
                new BufferedImage(TILE_WIDTH * Art.values().length, TILE_HEIGHT, BufferedImage.TYPE_INT_ARGB);
        for (Art art : Art.values()) {
            g = sheet.getSubimage(art.ordinal() * TILE_WIDTH, 0, TILE_WIDTH, TILE_HEIGHT)
                    .createGraphics();
            g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            // Ground has hard edges, so that neighbours meet without a seam.
            if (art.compareTo(Art.PINE) >= 0) {
                g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            }
            g.translate(32, 64); // The centre of the cell's diamond.
            paint(art);
        }
        ImageIO.write(sheet, "png", Path.of("island.png").toFile());
    }

    private void paint(Art art) {
        switch (art) {
            case SEA, SEA_2, SEA_3 -> ground(0x3d9bd6, 0x2f80ba, 0x7cc3ec, 16, 3);
            case SHALLOWS -> ground(0x62c2e0, 0x3f9cc6, 0xb4e8f3, 16, 3);
            case SAND -> ground(0xf1dda4, 0xd6b877, 0xdfc588, 4, 6);
            case GRASS -> ground(0x7dbf5a, 0xa5774d, 0x69ab4b, STEP, 7);
            case MEADOW -> ground(0x88c762, 0xa5774d, 0xf5f0b8, STEP, 4);
            case ROCK -> ground(0xb3b5b8, 0x8d9097, 0x9ea1a6, STEP, 6);
            case PINE -> {
                trunk();
                for (int tier = 0; tier < 3; tier++) {
                    double w = 16 - 3.5 * tier;
                    double y = -9 - 11 * tier;
                    polygon(0x35865a, -w, y, 0, y - 22, 0, y + 4);
                    polygon(0x256a49, w, y, 0, y - 22, 0, y + 4);
                }
            }
            case OAK -> {
                trunk();
                oval(0xff3f8f45, 0, -23, 16, 14);
                oval(0xff55a64c, -3, -27, 12, 11);
                oval(0xff74bd5c, -6, -30, 6, 5);
            }
            case HOUSE -> {
                box(0xf7ecd6, 0xdccbaa, 22, 0, 20);
                polygon(0x7a4f33, -14, 4, -7, 7.5, -7, -6, -14, -9.5);
                polygon(0x5f9ec4, 8, -1, 15, -4.5, 15, -11.5, 8, -8);
                polygon(0xe0664c, -26, -19, 0, -6, 0, -44);
                polygon(0xb84a39, 26, -19, 0, -6, 0, -44);
            }
            case TOWER -> {
                for (int band = 0; band < 4; band++) {
                    box(band % 2 == 0 ? 0xfafafa : 0xe0564c, band % 2 == 0 ? 0xd5d8de : 0xb83f39, 12, 10 * band, 10);
                }
                box(0xffe27a, 0xf0bd45, 8, 40, 8);
                polygon(0x55606e, -13, -48, 0, -42, 0, -63);
                polygon(0x3e4753, 13, -48, 0, -42, 0, -63);
            }
            case BOAT -> {
                oval(0x50ffffff, 0, 4, 24, 7);
                polygon(0x8a5a38, -21, -4, 21, -4, 13, 5, -15, 5);
                polygon(0x5e3d26, -1, -4, 1, -4, 1, -40, -1, -40);
                polygon(0xffffff, 2, -8, 19, -8, 2, -39);
                polygon(0xf2c14e, -2, -8, -15, -8, -2, -31);
            }
            case BOULDER -> {
                polygon(0xb3b5b8, -11, 2, -7, -9, 2, -12, 1, 6);
                polygon(0x8d9097, 1, 6, 2, -12, 9, -6, 11, 2);
            }
        }
    }

    private void ground(int top, int side, int speck, int depth, int specks) {
        polygon(side, -32, 0, 0, 0, 0, 16 + depth, -32, depth);
        polygon(shaded(side), 32, 0, 0, 0, 0, 16 + depth, 32, depth);
        polygon(top, -32, 0, 0, -16, 32, 0, 0, 16);
        g.setColor(new Color(speck));
        for (int i = 0; i < specks; i++) {
            int u = random.nextInt(-11, 12);
            int v = random.nextInt(-11, 12);
            g.fillRect(u - v - 2, (u + v) / 2, depth == 16 ? 6 : 2, 1);
        }
    }

    private void trunk() {
        oval(0x30000000, 3, 1, 14, 6);
        polygon(0x7a4f33, -2.5, 2, 2.5, 2, 2, -14, -2, -14);
    }

    private void box(int left, int right, double half, double lift, double height) {
        polygon(
                left,
                -half,
                -lift,
                0,
                half / 2 - lift,
                0,
                half / 2 - lift - height,
                0,
                -half / 2 - lift - height,
                -half,
                -lift - height);
        polygon(
                right,
                half,
                -lift,
                0,
                half / 2 - lift,
                0,
                half / 2 - lift - height,
                0,
                -half / 2 - lift - height,
                half,
                -lift - height);
    }

    private void oval(int argb, double x, double y, double radiusX, double radiusY) {
        g.setColor(new Color(argb, true));
        g.fill(new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY));
    }

    private void polygon(int rgb, double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        g.setColor(new Color(rgb));
        g.fill(path);
    }

    private static int shaded(int rgb) {
        return rgb - (rgb >> 3 & 0x1f1f1f);
    }
}
