package dev.sheaf.gpu.inspect;

import dev.sheaf.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes values as JSON that can stand inside a script element: a record as an object, a duration as milliseconds,
 * and an image as its URL.
 */
public final class Json {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private final Writer out;

    public Json(Writer out) {
        this.out = out;
    }

    public void write(Object value) throws IOException {
        if (value instanceof Optional<?> optional) {
            if (optional.isPresent()) {
                write(optional.get());
            } else {
                out.write("null");
            }
        } else if (value instanceof Record record) {
            writeObject(componentsOf(record));
        } else if (value instanceof Map<?, ?> map) {
            writeObject(map);
        } else if (value instanceof List<?> list) {
            writeArray(list);
        } else if (value instanceof Duration time) {
            write(time.toNanos() / 1e6);
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            out.write("null");
        } else if (value instanceof Number || value instanceof Boolean) {
            out.write(value.toString());
        } else if (value instanceof Image image) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            image.write(png, "png");
            writeBytes("data:image/png;base64,", png.toByteArray());
        } else if (value instanceof Outlines outlines) {
            writeBytes("", outlines.toBytes());
        } else {
            writeString(value.toString());
        }
    }

    private void writeObject(Map<?, ?> members) throws IOException {
        String separator = "";
        out.write('{');
        for (Map.Entry<?, ?> member : members.entrySet()) {
            out.write(separator);
            writeString(member.getKey().toString());
            out.write(':');
            write(member.getValue());
            separator = ",";
        }
        out.write('}');
    }

    private void writeArray(List<?> items) throws IOException {
        out.write('[');
        for (int i = 0; i < items.size(); i++) {
            out.write(i == 0 ? "" : ",");
            write(items.get(i));
        }
        out.write(']');
    }

    private void writeBytes(String prefix, byte[] bytes) throws IOException {
        out.write('"' + prefix);
        out.write(Base64.getEncoder().encodeToString(bytes));
        out.write('"');
    }

    /** With no "less than" sign, no name can end the element or open a comment in it. */
    private void writeString(String text) throws IOException {
        out.write('"');
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next < ' ' || "\"\\<>&".indexOf(next) >= 0) {
                out.write("\\u%04x".formatted((int) next));
            } else {
                out.write(next);
            }
        }
        out.write('"');
    }

    private static Map<String, Object> componentsOf(Record record) {
        Map<String, Object> components = new LinkedHashMap<>();
        for (RecordComponent component : COMPONENTS.get(record.getClass())) {
            try {
                components.put(component.getName(), component.getAccessor().invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("A report holds only public records, but has " + record.getClass(), e);
            }
        }
        return components;
    }
}
