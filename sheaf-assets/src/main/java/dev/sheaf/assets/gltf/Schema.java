package dev.sheaf.assets.gltf;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.Node;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.JsonSyntax;
import dev.sheaf.assets.internal.Texts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Binds JSON to JglTF's classes, through their fields. Their setters refuse what exporters commonly write, such as an
 * empty list or a rotation of 1.0000001, also in parts that are never drawn. So a value is checked where it is used.
 */
final class Schema {
    /** Enough for the greatest number of nodes, each with a name and a matrix. */
    private static final int MAX_TOKENS = 64_000_000;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Sources.MAX_BYTES)
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build())
            .visibility(PropertyAccessor.GETTER, Visibility.NONE)
            .visibility(PropertyAccessor.SETTER, Visibility.NONE)
            .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .disable(MapperFeature.INFER_PROPERTY_MUTATORS, MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .addMixIn(GlTFProperty.class, PropertyFields.class)
            .addMixIn(GlTF.class, RootFields.class)
            .addModule(new SimpleModule().addDeserializer(Integer.class, new WholeNumber()))
            .build();

    /** JglTF keeps transforms in floats, which are half a metre apart on the surface of the Earth. */
    static final class PreciseNode extends Node {
        double @Nullable [] matrix;
        double @Nullable [] translation;
        double @Nullable [] rotation;
        double @Nullable [] scale;
    }

    /** What is never drawn is skipped, and so can be neither slow nor wrong. */
    @JsonIgnoreProperties({"extras", "animations", "min", "max", "extensionsUsed"})
    abstract static class PropertyFields {
        @JsonDeserialize(contentAs = JsonNode.class)
        @Nullable
        Map<String, Object> extensions;
    }

    abstract static class RootFields {
        @JsonDeserialize(contentAs = PreciseNode.class)
        @Nullable
        List<Node> nodes;
    }

    /** The specification allows 2.0 for 2. Jackson would either refuse that, or take 2.5 for 2 as well. */
    private static final class WholeNumber extends JsonDeserializer<Integer> {
        @Override
        public Integer deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (parser.currentToken().isNumeric() && parser.getDoubleValue() == (int) parser.getDoubleValue()) {
                return (int) parser.getDoubleValue();
            }
            return context.reportInputMismatch(Integer.class, "not a whole number");
        }
    }

    /** An extension's object, and where it is. */
    record Extension<T>(T value, Place place) {
        Place at(String key) {
            return place.at(key);
        }
    }

    private interface Opener {
        JsonParser open() throws IOException;
    }

    private Schema() {}

    static <T> T parse(ByteBuffer json, Class<T> type, Place root) throws AssetException {
        return bind(() -> MAPPER.createParser(json.array(), json.arrayOffset(), json.limit()), type, root);
    }

    /** Returns an extension of the object at a place, or null if it does not have it. */
    static <T> @Nullable Extension<T> extension(GlTFProperty owner, Place place, String name, Class<T> type)
            throws AssetException {
        if (owner.getExtensions() != null && owner.getExtensions().get(name) instanceof JsonNode tree) {
            Place inside = place.at("extensions").at(name);
            return new Extension<>(bind(() -> MAPPER.treeAsTokens(tree), type, inside), inside);
        }
        return null;
    }

    private static <T> T bind(Opener source, Class<T> type, Place place) throws AssetException {
        try (JsonParser parser = source.open()) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw place.error(
                        parser.hasCurrentToken()
                                ? "it is " + found(parser) + ", but must be an object"
                                : "it is empty");
            }
            try {
                T value = MAPPER.readValue(parser, type);
                if (parser.nextToken() != null) {
                    throw place.error("not valid JSON: there is more after the closing }");
                }
                return value;
            } catch (MismatchedInputException e) {
                Place at = within(place, e);
                throw at.error("it is " + found(parser) + ", but must be " + expected(e.getTargetType(), at), e);
            }
        } catch (AssetException e) {
            throw e;
        } catch (JsonProcessingException e) {
            throw JsonSyntax.invalid(place.file(), e.getCause() instanceof JsonProcessingException inner ? inner : e);
        } catch (IOException e) {
            throw place.error("not valid JSON: " + e.getMessage(), e);
        }
    }

    private static Place within(Place start, JsonMappingException failure) {
        Place place = start;
        for (JsonMappingException.Reference step : failure.getPath()) {
            String key = step.getFieldName();
            place = key == null ? place.at(step.getIndex()) : place.key(key);
        }
        return place;
    }

    private static String found(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_ARRAY -> "a list";
            case START_OBJECT -> "an object";
            case VALUE_STRING -> Texts.quote(parser.getText());
            default -> parser.getText();
        };
    }

    private static String expected(@Nullable Class<?> type, Place place) {
        if (type == null) {
            return "another kind of value";
        } else if (type == Integer.class) {
            return "a whole number up to " + Integer.MAX_VALUE;
        } else if (type == Boolean.class) {
            return "true or false";
        } else if (type == String.class) {
            return "a string";
        } else if (type.isPrimitive()
                || Number.class.isAssignableFrom(type)
                || (type.isArray() && place.step() instanceof Integer)) {
            return "a number";
        }
        return type.isArray() ? "a list of numbers" : List.class.isAssignableFrom(type) ? "a list" : "an object";
    }
}
