package dev.sheaf.assets.particle;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Documents;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.particle.Spread;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The values in an emitter's file, by the keys of a property list. A {@code .pex} spells such a key as an element and an
 * attribute: {@code gravityx} is {@code <gravity x>}. Case is ignored, since editors disagree about it.
 */
final class Settings {
    /** Where a value is written, so that a message can name the place. */
    record Field(Element element, String attribute) {
        boolean isPresent() {
            return element.has(attribute);
        }

        String text() {
            return element.string(attribute).strip();
        }

        AssetException invalid(String expected) {
            String name = attribute.equals(VALUE) ? element.name() : attribute;
            return element.error(name + " is " + Texts.quote(text()) + ", but must be " + expected);
        }
    }

    private static final String VALUE = "value";
    private static final Map<String, String> TEXTURE_KEYS =
            Map.of("name", "textureFileName", "data", "textureImageData");

    /** Whether it is a property list, in which y runs up. */
    final boolean cocos;

    private final Element root;
    private final Map<String, Field> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private Settings(Element root, boolean cocos) {
        this.root = root;
        this.cocos = cocos;
    }

    static Settings read(Asset file) throws AssetException {
        Settings settings =
                file.extension().equals("plist") ? ofPlist(Documents.plist(file)) : ofPex(Documents.xml(file));
        for (String key : List.of("maxParticles", "particleLifespan")) {
            if (!settings.field(key).isPresent()) {
                throw settings.root.error("expected a particle emitter, but there is no " + key);
            }
        }
        return settings;
    }

    /** Returns a field, which may be absent. */
    Field field(String key) {
        return fields.getOrDefault(key, new Field(root, key));
    }

    /** Returns a number. As in the engines, an absent one is zero. */
    double number(String key) throws AssetException {
        return number(key, 0);
    }

    double number(String key, double absent) throws AssetException {
        Field field = field(key);
        return field.element.number(field.attribute, absent);
    }

    /** Returns a truth value, which some editors write as a number. */
    boolean flag(String key) throws AssetException {
        String text = field(key).text();
        return text.equalsIgnoreCase("true") || (!text.equalsIgnoreCase("false") && number(key) != 0);
    }

    /** Returns the setting of this name, with the variance that is named after it. */
    Spread spread(String key) throws AssetException {
        return Spread.of(number(key), number(key + "Variance"));
    }

    /** Returns the one of some meanings that a setting numbers, from 0. */
    <T> T choice(String key, List<T> meanings, String expected) throws AssetException {
        double number = number(key);
        if (number < 0 || number >= meanings.size() || number != Math.rint(number)) {
            throw field(key).invalid(expected);
        }
        return meanings.get((int) number);
    }

    private static Settings ofPlist(Element root) {
        Settings settings = new Settings(root, true);
        root.attributes().forEach(key -> settings.fields.put(key, new Field(root, key)));
        return settings;
    }

    private static Settings ofPex(Element root) throws AssetException {
        if (!root.name().equalsIgnoreCase("particleEmitterConfig")) {
            throw root.error("expected a particleEmitterConfig, but found " + Texts.quote(root.name()));
        }
        Settings settings = new Settings(root, false);
        for (Element child : root.children()) {
            for (String attribute : child.attributes()) {
                String key = child.name().equalsIgnoreCase("texture")
                        ? TEXTURE_KEYS.getOrDefault(attribute, "")
                        : child.name() + (attribute.equals(VALUE) ? "" : attribute);
                settings.fields.put(key, new Field(child, attribute));
            }
        }
        return settings;
    }
}
