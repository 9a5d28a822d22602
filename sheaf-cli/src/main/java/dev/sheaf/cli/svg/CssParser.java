package dev.sheaf.cli.svg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.batik.css.parser.CSSLexicalUnit;
import org.apache.batik.css.parser.CSSSelectorList;
import org.apache.batik.css.parser.DefaultErrorHandler;
import org.apache.batik.css.parser.ParseException;
import org.apache.batik.css.parser.Parser;
import org.w3c.css.sac.CSSException;
import org.w3c.css.sac.CSSParseException;
import org.w3c.css.sac.InputSource;
import org.w3c.css.sac.LexicalUnit;
import org.w3c.dom.Element;

/** Gives Batik's parser one value at a time, passes over those that are invalid, and remembers the values. */
final class CssParser extends Parser {
    private static final Pattern IMPORT = Pattern.compile("(?is)@import\\s*+(?:url\\(\\s*+)?+[\"']?+([^\"')]++).*+");
    private static final Pattern FOR_SCREENS = Pattern.compile("(?i)@media\\s+(?:only\\s+)?(?:all|screen)");
    private static final Pattern IMPORTANT = Pattern.compile("(?i)!\\s*+important$");
    private static final Pattern EXPONENTIAL = Pattern.compile("(?<![#\\w.])[\\d.]{1,40}[eE][+-]?\\d{1,2}(?!\\d)");

    /** The commonest value that seldom recurs, which needs none of the rewriting. */
    private static final Pattern PLAIN_COLOR = Pattern.compile("#\\p{XDigit}{6}");

    private static final int MAX_NESTING = 8;

    private final Source source;
    private final Map<String, Optional<LexicalUnit>> values = new HashMap<>();
    private final Map<Element, int[]> places = new HashMap<>();
    private final Set<String> imported = new HashSet<>();

    CssParser(Source source) {
        this.source = source;
        // Left to itself, the parser can go round for ever after a fault.
        setErrorHandler(new DefaultErrorHandler() {
            @Override
            public void error(CSSParseException fault) {
                throw fault;
            }
        });
    }

    @Override
    public void parseStyleSheet(InputSource sheet) throws IOException {
        StringWriter text = new StringWriter();
        sheet.getCharacterStream().transferTo(text);
        parseRules(text.toString(), 0);
    }

    private void parseRules(String text, int depth) {
        if (depth > MAX_NESTING) {
            throw new Refusal(source.name(), "style sheets are nested deeper than the limit of " + MAX_NESTING);
        }
        for (CssText.Statement rule : CssText.statements(text)) {
            Matcher address = IMPORT.matcher(rule.head());
            if (address.matches()) {
                parseImport(address.group(1).strip(), depth);
            } else if (FOR_SCREENS.matcher(rule.head()).matches()) {
                parseRules(rule.block(), depth + 1);
            } else if (!rule.head().startsWith("@") && !rule.block().isEmpty()) {
                parseRule(rule);
            }
        }
    }

    private void parseImport(String address, int depth) {
        try {
            if (imported.add(address)) {
                parseRules(new String(source.load(address), UTF_8).replace("\uFEFF", ""), depth + 1);
            }
        } catch (IOException e) {
            source.leaveOut(source.name(), address, e.getMessage());
        }
    }

    /** Each selector gets a rule of its own, so that rules can be looked up by their selector's key. */
    private void parseRule(CssText.Statement rule) {
        for (String text : rule.head().split(",", -1)) {
            CssSelector selector = CssSelector.parse(text.strip(), places);
            if (selector != null) {
                CSSSelectorList one = new CSSSelectorList();
                one.append(selector);
                documentHandler.startSelector(one);
                parseStyleDeclaration(rule.block());
                documentHandler.endSelector(one);
            }
        }
    }

    @Override
    public void parseStyleDeclaration(String declarations) {
        for (CssText.Statement declaration : CssText.statements(declarations)) {
            String text = declaration.head();
            int colon = text.indexOf(':');
            if (colon > 0) {
                String value = text.substring(colon + 1).strip();
                Matcher mark = IMPORTANT.matcher(value);
                boolean important = mark.find();
                declare(
                        text.substring(0, colon).strip().toLowerCase(Locale.ROOT),
                        important ? value.substring(0, mark.start()).strip() : value,
                        important);
            }
        }
    }

    private void declare(String name, String value, boolean important) {
        source.omissions.property(0, name, value);
        try {
            LexicalUnit parsed = Property.named(name) == null
                    ? parsePropertyValue(value)
                    : CSSLexicalUnit.createString(LexicalUnit.SAC_STRING_VALUE, value, null);
            documentHandler.property(name, parsed, important);
        } catch (RuntimeException invalid) {
            // The declaration is ignored. Batik has many kinds of exception for a value that it does not expect.
        }
    }

    @Override
    public LexicalUnit parsePropertyValue(String value) {
        return values.computeIfAbsent(value, this::parseValue).orElseThrow(() -> new CSSException(value));
    }

    private static String withoutExponents(String value) {
        return value.contains("url(")
                ? value
                : EXPONENTIAL
                        .matcher(value)
                        .replaceAll(number -> new java.math.BigDecimal(number.group()).toPlainString());
    }

    private Optional<LexicalUnit> parseValue(String value) {
        try {
            if (PLAIN_COLOR.matcher(value).matches()) {
                return Optional.of(super.parsePropertyValue(value));
            }
            // The parser recurses into brackets, and no valid value has many.
            return value.chars().filter(c -> c == '(').count() > MAX_NESTING
                    ? Optional.empty()
                    : Optional.of(super.parsePropertyValue(withoutExponents(CssColors.plain(value))));
        } catch (IOException | CSSException | ParseException | NumberFormatException invalid) {
            return Optional.empty();
        }
    }
}
