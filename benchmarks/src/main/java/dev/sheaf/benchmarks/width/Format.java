package dev.sheaf.benchmarks.width;

import dev.sheaf.assets.font.BmFont;
import dev.sheaf.assets.gltf.GltfScene;
import dev.sheaf.assets.sheet.SpriteSheet;
import dev.sheaf.assets.tiled.TiledMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A kind of file, as the text around its items and that of one. In an item, %1$d is its number and %2$d a small number. */
enum Format {
    TMX_TILES("tmx", """
            <map orientation="orthogonal" width="100" height="%2$d" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="64" columns="8"><image source="page.png"/></tileset>
            <layer width="100" height="%2$d"><data encoding="csv">%1$s</data></layer></map>""", "%2$d", ","),
    TMX_OBJECTS("tmx", """
            <map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"><objectgroup>%s</objectgroup></map>""", """
            <object id="%1$d" x="%2$d" y="4" width="8" height="8"/>""", "\n"),
    TMJ_OBJECTS("tmj", """
            {"type": "map", "orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 8, "tileheight": 8, "tilesets": [],
            "layers": [{"type": "objectgroup", "objects": [%s]}]}""", """
            {"id": %1$d, "x": %2$d, "y": 4, "width": 8, "height": 8}""", ",\n"),
    TEXTURE_PACKER("json", """
            {"frames": {%s}, "meta": {"image": "page.png"}}""", """
            "f%1$d": {"frame": {"x": %2$d, "y": 0, "w": 8, "h": 8}}""", ",\n"),
    PLIST("plist", """
            <?xml version="1.0"?><plist><dict><key>frames</key><dict>%s</dict><key>metadata</key><dict><key>format</key>
            <integer>2</integer><key>textureFileName</key><string>page.png</string></dict></dict></plist>""", """
            <key>f%1$d</key><dict><key>frame</key><string>{{%2$d,0},{8,8}}</string></dict>""", "\n"),
    ATLAS("atlas", "page.png\nsize:64,64\n%s\n", "f%1$d\nbounds:%2$d,0,8,8", "\n"),
    BMFONT("fnt", """
            info size=8
            common lineHeight=8 base=6 scaleW=64 scaleH=64 pages=1
            page id=0 file="page.png"
            %s
            """, "char id=%1$d x=%2$d y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0", "\n"),
    GLTF("gltf", """
            {"asset": {"version": "2.0"}, "nodes": [%s], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36,
            "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}""", """
            {"mesh": 0, "translation": [%1$d, %2$d, 0]}""", ",\n");

    final String extension;
    private final String whole;
    private final String item;
    private final String separator;

    Format(String extension, String whole, String item, String separator) {
        this.extension = extension;
        this.whole = whole;
        this.item = item;
        this.separator = separator;
    }

    /** Returns the text of a file with this many items, in hundreds, beside a picture called page.png. */
    String text(int count) {
        String items = IntStream.rangeClosed(1, count)
                .mapToObj(number -> item.formatted(number, number % 50 + 1))
                .collect(Collectors.joining(separator));
        return whole.formatted(items, count / 100);
    }

    Object read(Path file) throws IOException {
        return switch (this) {
            case TMX_TILES, TMX_OBJECTS, TMJ_OBJECTS -> TiledMap.read(file);
            case TEXTURE_PACKER, PLIST, ATLAS -> SpriteSheet.read(file);
            case BMFONT -> BmFont.read(file);
            case GLTF -> GltfScene.read(file);
        };
    }
}
