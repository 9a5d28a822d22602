package dev.sheaf.assets.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads JSON into the tree that {@link Documents#json} describes. */
public final class JsonSyntax {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Documents.MAX_BYTES)
                    .build())
            .build();

    private final JsonParser parser;
    private final TreeBuilder tree;

    private JsonSyntax(JsonParser parser, TreeBuilder tree) {
        this.parser = parser;
        this.tree = tree;
    }

    static Element parse(Asset file, InputStream in) throws IOException {
        try (JsonParser parser = FACTORY.createParser(in)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new JsonParseException(parser, "the file must be one object, which starts with {");
            }
            TreeBuilder tree = new TreeBuilder(file);
            new JsonSyntax(parser, tree).readObject("");
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "there is more after the closing }");
            }
            return tree.root();
        } catch (JsonProcessingException e) {
            throw invalid(file, e);
        }
    }

    /** Returns the exception for a file that Jackson could not parse. */
    public static AssetException invalid(Asset file, JsonProcessingException cause) {
        JsonLocation at = cause.getLocation();
        String place = at == null ? file.toString() : file + ":" + at.getLineNr() + ":" + at.getColumnNr();
        // Jackson appends advice on its own configuration, in brackets, which is of no use to a file's author.
        String problem = cause.getOriginalMessage()
                .replaceAll(" \\((start marker|for \\w+ starting|not recog).*|: enable `.*|, from `[^`]*`", "");
        return new AssetException(place, "not valid JSON: " + problem, cause);
    }

    private void readObject(String name) throws IOException {
        Element element = tree.open(name, parser.currentTokenLocation().getLineNr());
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            switch (parser.nextToken()) {
                case START_OBJECT -> readObject(key);
                case START_ARRAY -> readList(element, key);
                case VALUE_NULL -> {}
                case VALUE_STRING -> element.set(key, tree.shared(parser.getText()));
                default -> element.put(key, tree.shared(new Attributes.Literal(parser.getText())));
            }
        }
        tree.close();
    }

    private void readList(Element owner, String key) throws IOException {
        StringBuilder scalars = new StringBuilder();
        List<String> strings = new ArrayList<>();
        int depth = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY || depth-- > 0) {
            if (parser.currentToken() == JsonToken.START_OBJECT) {
                readObject(key);
            } else if (parser.currentToken() == JsonToken.VALUE_NUMBER_FLOAT && parser.getDoubleValue() % 1 == 0) {
                // JSON has one kind of number, and scripts that make files often write 1 as 1.0.
                scalars.append((long) parser.getDoubleValue()).append(',');
            } else {
                scalars.append(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
                scalars.append(',');
                if (parser.currentToken() == JsonToken.START_ARRAY) {
                    depth++;
                } else if (parser.currentToken() == JsonToken.VALUE_STRING) {
                    strings.add(parser.getText());
                }
            }
        }
        owner.put(key, new Attributes.Items(scalars.toString(), List.copyOf(strings)));
    }
}
