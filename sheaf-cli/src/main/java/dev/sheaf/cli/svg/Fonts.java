package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sheaf.text.Typeface;
import java.io.InputStream;
import java.text.AttributedCharacterIterator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.bridge.FontFace;
import org.apache.batik.bridge.FontFamilyResolver;
import org.apache.batik.bridge.StrokingTextPainter;
import org.apache.batik.bridge.TextNode;
import org.apache.batik.bridge.TextPainter;
import org.apache.batik.bridge.TextUtilities;
import org.apache.batik.css.engine.SVGCSSEngine;
import org.apache.batik.css.engine.value.Value;
import org.apache.batik.gvt.font.AWTFontFamily;
import org.apache.batik.gvt.font.GVTFont;
import org.apache.batik.gvt.font.GVTFontFamily;
import org.w3c.dom.Element;

/** Has Batik set its text in Sheaf's fonts, which kern, join and fall back. AWT's, as Batik uses them, do none of that. */
final class Fonts implements FontFamilyResolver {
    /** The size of text that has none, and its family, as in librsvg. */
    static final float DEFAULT_SIZE = 12;

    static final String DEFAULT_FAMILY = "Times New Roman";

    /** Families that stand in for one another, as fontconfig has them. */
    private static final List<List<String>> ALIKE = List.of(
            List.of("arial", "liberation sans", "arimo", "helvetica", "nimbus sans", "tex gyre heros", "freesans"),
            List.of("times new roman", "liberation serif", "tinos", "times", "nimbus roman", "tex gyre termes"),
            List.of("courier new", "liberation mono", "cousine", "courier", "nimbus mono ps", "tex gyre cursor"),
            List.of("bitstream vera sans", "dejavu sans"),
            List.of("bitstream vera serif", "dejavu serif"),
            List.of("bitstream vera sans mono", "dejavu sans mono"),
            List.of("calibri", "carlito"),
            List.of("cambria", "caladea"));

    /** The kind of family that a well-known name means, if nothing that the text asks for is installed. */
    private static final Pattern SERIF = Pattern.compile("times|georgia|garamond|palatino|cambria|(?<!sans[- ])serif");

    private static final Pattern MONOSPACE = Pattern.compile("courier|consolas|mono");

    private final Map<String, Typeface> typefaces = new HashMap<>();

    /** Every name gives the same, which chooses from the element's whole list. */
    private final GVTFontFamily any = new AWTFontFamily("any") {
        @Override
        @SuppressWarnings({"rawtypes", "unchecked"}) // As Batik declares it.
        public GVTFont deriveFont(float size, Map attributes) {
            Element element = (Element) requireNonNull(attributes.get(TEXT_COMPOUND_DELIMITER));
            Value names = CSSUtilities.getComputedStyle(element, SVGCSSEngine.FONT_FAMILY_INDEX);
            List<String> families = IntStream.range(0, names.getLength())
                    .mapToObj(i -> names.item(i).getStringValue().toLowerCase(Locale.ROOT))
                    .toList();
            int weight = (int) CSSUtilities.getComputedStyle(element, SVGCSSEngine.FONT_WEIGHT_INDEX)
                    .getFloatValue();
            boolean italic = TextUtilities.convertFontStyle(element) > 0;
            Typeface typeface = typefaces.computeIfAbsent(
                    List.of(families, weight, italic).toString(),
                    key -> Typeface.system(withStandIns(families), weight, italic));
            // As in librsvg there are no optional ligatures, so that each letter can be placed.
            GVTFont font =
                    new SizedFont(typeface.font(1).withFeatures("-liga", "-clig"), size, Styles.isRightToLeft(element));
            attributes.put(StrokingTextPainter.GVT_FONT, font);
            return font;
        }
    };

    private static String withStandIns(List<String> families) {
        Stream<String> named = families.stream()
                .flatMap(name -> Stream.concat(
                        Stream.of(name.equals("sans") ? "sans-serif" : name),
                        ALIKE.stream().filter(alike -> alike.contains(name)).flatMap(List::stream)));
        String all = String.join(",", families);
        String kind =
                MONOSPACE.matcher(all).find() ? "monospace" : SERIF.matcher(all).find() ? "serif" : "sans-serif";
        return Stream.concat(named, Stream.of(kind)).collect(joining(","));
    }

    TextPainter painter() {
        return new StrokingTextPainter() {
            /** The characters stay in their logical order, which shaping needs. */
            @Override
            public List<?> computeTextRuns(
                    TextNode node, AttributedCharacterIterator text, AttributedCharacterIterator[] chunks) {
                return computeTextRuns(node, text, chunks, null);
            }

            /** Each span has its font already. Batik's search for one takes time by the square of the spans. */
            @Override
            protected AttributedCharacterIterator createModifiedACIForFontMatching(AttributedCharacterIterator text) {
                return text;
            }
        };
    }

    @Override
    public GVTFontFamily resolve(String family) {
        return any;
    }

    @Override
    public GVTFontFamily resolve(String family, FontFace face) {
        return any;
    }

    @Override
    public GVTFontFamily loadFont(InputStream file, FontFace face) {
        return any;
    }

    @Override
    public GVTFontFamily getDefault() {
        return any;
    }

    @Override
    public GVTFontFamily getFamilyThatCanDisplay(char character) {
        return any;
    }
}
