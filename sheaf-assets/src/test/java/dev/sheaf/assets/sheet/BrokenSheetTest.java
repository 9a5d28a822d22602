package dev.sheaf.assets.sheet;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.sheaf.Image;
import dev.sheaf.assets.AssetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenSheetTest {
    private static final Image PAGE = Image.blank(16, 16);
    private static final String BOX = "frame:{x:0,y:0,w:4,h:4}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            atlas | sheet.png;a;bounds:0,0,4        | :2: the "a" frame's bounds is "0,0,4", but must be 4 numbers
            atlas | sheet.png;a;xy:0,x;size:1,1     | :2: the "a" frame's xy is "x", but must be a number
            atlas | sheet.png;a;b;bounds:0,0,1,1    | :2: the "a" frame has no bounds
            atlas | sheet.png;a;bounds:9,0,8,8      | not inside the 16 x 16 image
            atlas | sheet.png;a;bounds:0,0,-1,1     | the "a" frame has a negative size
            atlas | sheet.png;a;bounds:0,0,4,4;rotate:45     | rotate is "45", but must be one of
            atlas | sheet.png;a;bounds:0,0,4,4;split:3,2,0,0 | cross in a frame
            atlas | gone.png;a;bounds:0,0,1,1;;sheet.png     | gone.png: no such file
            atlas | gone.png;size:8,8;a;bounds:0,0,1,1       | sheet.png cannot stand in for it, as it is 16 x 16
            atlas | sheet.png                       | the sheet has no frames
            json  | {frames:[]}                     | the sheet has no frames
            json  | {layers:[]}                     | expected a sprite sheet
            json  | {frames:{a:{rotated:false}}}    | the "a" frame has no frame rectangle
            json  | {frames:{a:{$BOX}},meta:{image:'sheet.json'}}                  | not an image
            json  | {frames:{a:{$BOX}},animations:{go:['b']}}                      | "go" uses the frame "b"
            json  | {frames:{a:{$BOX}},meta:{frameTags:[{name:'go',from:0,to:1}]}} | "go" tag ends at frame 1
            json  | {frames:{a:{$BOX}},meta:{related_multi_packs:['gone.json']}}   | gone.json: no such file
            json  | {frames:{a:{$BOX,verticesUV:[[0,0]],triangles:[[0,0,1]]}}}     | uses vertex 1
            plist | maxParticles=5                  | the property list has no frames
            plist | frames() metadata(format=4)     | formats 0 to 3
            plist | frames(a(x=0)) metadata(format=2) | the "a" frame has no frame
            plist | frames(<key>a</key>)            | the key "a" has no value
            plist | frames(a(                       | not valid XML
            png   | anything                        | ends in .plist, .json, .atlas
            """)
    void namesTheFileThePlaceAndTheCause(String extension, String text, String message) {
        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> SheetFiles.read(folder, PAGE, extension, text.replace("$BOX", BOX)))
                .withMessageStartingWith(folder.resolve("sheet." + extension).toString())
                .withMessageContaining(message)
                .withMessageNotContaining("\n");
    }

    @Test
    void refusesEntitiesAndDamagedBinaryLists() throws IOException {
        Path entity = Files.writeString(folder.resolve("a.plist"), "<!DOCTYPE plist [<!ENTITY a 'b'>]><plist/>");
        Path binary = Files.writeString(folder.resolve("b.plist"), "bplist00 and then too little");

        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> SpriteSheet.read(entity))
                .withMessageContaining("entities are not allowed");
        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> SpriteSheet.read(binary))
                .withMessage(binary + ": the binary property list is damaged");
    }

    @Test
    void refusesTagsThatMultiplyPastTheLimit() {
        String frames = ("{" + BOX + "},").repeat(1000) + "{" + BOX + "}";
        String tags = "{from:0,to:1000},".repeat(1000) + "{from:0,to:0}";

        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> SheetFiles.read(
                        folder, PAGE, "json", "{frames:[%s],meta:{frameTags:[%s]}}".formatted(frames, tags)))
                .withMessageContaining("more frames in all than the limit of 1000000");
    }
}
