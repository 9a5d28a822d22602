package dev.sheaf.benchmarks.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A kind of text file, as the text around its items and that of one. In an item, %1$d is its number and %2$d a small number. */
enum Listing {
    TMX_TILES("""
            <map orientation="orthogonal" width="100" height="%2$d" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="64" columns="8"><image source="page.png"/></tileset>
            <layer width="100" height="%2$d"><data encoding="csv">%1$s</data></layer></map>""", "%2$d", ","),
    TMX_OBJECTS("""
            <map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"><objectgroup>%s</objectgroup></map>""", """
            <object id="%1$d" x="%2$d" y="4" width="8" height="8"/>""", "\n"),
    TMJ_OBJECTS("""
            {"type": "map", "orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 8, "tileheight": 8, "tilesets": [],
            "layers": [{"type": "objectgroup", "name": "all", "objects": [%s]}]}""", """
            {"id": %1$d, "x": %2$d, "y": 4, "width": 8, "height": 8}""", ",\n"),
    FRAMES_JSON("""
            {"frames": {%s}, "meta": {"image": "page.png"}}""", """
            "f%1$d": {"frame": {"x": %2$d, "y": 0, "w": 8, "h": 8}}""", ",\n"),
    FRAMES_PLIST("""
            <?xml version="1.0"?><plist><dict><key>frames</key><dict>%s</dict><key>metadata</key><dict><key>format</key>
            <integer>2</integer><key>textureFileName</key><string>page.png</string></dict></dict></plist>""", """
            <key>f%1$d</key><dict><key>frame</key><string>{{%2$d,0},{8,8}}</string></dict>""", "\n"),
    FRAMES_ATLAS("page.png\nsize:64,64\n%s\n", "f%1$d\nbounds:%2$d,0,8,8", "\n"),
    BMFONT("""
            info size=8 padding=0,0,0,0 spacing=0,0
            common lineHeight=8 base=6 scaleW=64 scaleH=64 pages=1
            page id=0 file="page.png"
            chars count=%2$d00
            %1$s
            """, "char id=%1$d x=%2$d y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0", "\n"),
    GLTF("""
            {"asset": {"version": "2.0"}, "nodes": [%s], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36,
            "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}""", """
            {"mesh": 0, "translation": [%1$d, %2$d, 0]}""", ",\n"),
    SVG("""
            <svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">%s</svg>""", """
            <path d="M%2$d 0c4 9 8-9 %1$d 8z" fill="#%1$06x" stroke="navy"/>""", "\n");

    private final String whole;
    private final String item;
    private final String separator;

    Listing(String whole, String item, String separator) {
        this.whole = whole;
        this.item = item;
        this.separator = separator;
    }

    /** Writes a file with this many items, in hundreds, and the picture that it may name. */
    void write(Path file, int count) throws IOException {
        String items = IntStream.rangeClosed(1, count)
                .mapToObj(number -> item.formatted(number, number % 50 + 1))
                .collect(Collectors.joining(separator));
        Files.writeString(file, whole.formatted(items, count / 100));
        Samples.picture(file.resolveSibling("page.png"), 64 * 64);
    }
}
