package dev.sheaf.assets.gltf;

import static de.javagl.jgltf.model.GltfConstants.GL_BYTE;
import static de.javagl.jgltf.model.GltfConstants.GL_FLOAT;
import static de.javagl.jgltf.model.GltfConstants.GL_SHORT;
import static de.javagl.jgltf.model.GltfConstants.GL_UNSIGNED_BYTE;
import static de.javagl.jgltf.model.GltfConstants.GL_UNSIGNED_INT;
import static de.javagl.jgltf.model.GltfConstants.GL_UNSIGNED_SHORT;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.ElementType;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.assets.gltf.Values.Reader;
import dev.sheaf.assets.internal.Texts;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks accessors against their use and their buffers, and opens them. JglTF's own check leaves out the offset. */
final class Accessors {
    /** What an accessor is used for, and so the types that it may have. */
    enum Use {
        INDICES(ElementType.SCALAR),
        VEC2(ElementType.VEC2),
        VEC3(ElementType.VEC3),
        VEC4(ElementType.VEC4),
        COLOR(ElementType.VEC3, ElementType.VEC4),
        JOINTS(ElementType.VEC4),
        MATRIX(ElementType.MAT4),
        ANY(ElementType.values());

        @SuppressWarnings("ImmutableEnumChecker") // It is made by List.of.
        private final List<ElementType> types;

        Use(ElementType... types) {
            this.types = List.of(types);
        }
    }

    /** The greatest value of each type of integer. */
    private static final Map<Integer, Double> UNSIGNED =
            Map.of(GL_UNSIGNED_BYTE, 255.0, GL_UNSIGNED_SHORT, 65535.0, GL_UNSIGNED_INT, 4294967295.0);

    private static final Map<Integer, Double> UNITS = Map.of(
            GL_BYTE,
            127.0,
            GL_UNSIGNED_BYTE,
            255.0,
            GL_SHORT,
            32767.0,
            GL_UNSIGNED_SHORT,
            65535.0,
            GL_UNSIGNED_INT,
            4294967295.0,
            GL_FLOAT,
            0.0);

    private record Layout(ElementType type, int componentType, int count) {}

    private final Table<Accessor> accessors;
    private final Sources sources;
    private final Budget budget;
    private final Map<Integer, Reader> readers = new HashMap<>();

    Accessors(Document document, Sources sources, Budget budget) {
        this.accessors = document.table("accessors", GlTF::getAccessors);
        this.sources = sources;
        this.budget = budget;
    }

    /** Opens an accessor whose count says how many of something there are. */
    Values leading(@Nullable Integer reference, Place from, Use use) throws AssetException {
        Item<Accessor> accessor = accessors.get(reference, from);
        Values values = open(accessor, from, use);
        if (accessor.value().getBufferView() == null) {
            // It is all zeros, so a few bytes could otherwise ask for gigabytes.
            budget.spend(Budget.Kind.UNBACKED, values.count(), accessor.at("count"));
        }
        return values;
    }

    /** Opens an accessor that has an element for each of another's, or returns null if there is no reference. */
    @Nullable
    Values matching(@Nullable Integer reference, Place from, Use use, Values leader) throws AssetException {
        if (reference == null) {
            return null;
        }
        Values values = open(accessors.get(reference, from), from, use);
        if (values.count() != leader.count()) {
            throw from.error(values.place() + " has " + values.count() + " elements, but must have " + leader.count()
                    + ", as " + leader.place() + " has");
        }
        return values;
    }

    private Values open(Item<Accessor> item, Place from, Use use) throws AssetException {
        Accessor accessor = item.value();
        String name = item.at("type").required(accessor.getType());
        ElementType type = use.types.stream()
                .filter(allowed -> allowed.name().equals(name))
                .findFirst()
                .orElseThrow(() -> from.error(item.place() + " has the type " + Texts.quote(name) + ", but must have "
                        + use.types.stream().map(ElementType::name).collect(Collectors.joining(" or "))));
        double unit = item.at("componentType").choice(accessor.getComponentType(), UNITS);
        boolean whole = use == Use.INDICES || use == Use.JOINTS;
        if (whole && !UNSIGNED.containsKey(accessor.getComponentType())) {
            throw from.error(item.place() + " has the componentType " + accessor.getComponentType()
                    + ", but must hold unsigned integers");
        }
        Layout layout =
                new Layout(type, accessor.getComponentType(), item.at("count").atLeast(accessor.getCount(), 0));
        Reader reader = readers.get(item.index());
        if (reader == null) {
            reader = accessor.getBufferView() == null
                    ? (element, component) -> 0
                    : stored(layout, accessor.getBufferView(), accessor.getByteOffset(), item.place());
            if (accessor.getSparse() != null) {
                reader = sparse(reader, layout, accessor.getSparse(), item.at("sparse"));
            }
            readers.put(item.index(), reader);
        }
        // Integer colours can only be normalised, whether or not the exporter said so.
        boolean normalized = use == Use.COLOR || (!whole && Boolean.TRUE.equals(accessor.isNormalized()));
        return new Values(layout.count, type.getNumComponents(), reader, normalized ? unit : 0, item.place());
    }

    private Reader stored(Layout layout, @Nullable Integer viewIndex, @Nullable Integer byteOffset, Place place)
            throws AssetException {
        Item<BufferView> view = sources.view(viewIndex, place.at("bufferView"));
        int start = place.at("byteOffset").offset(byteOffset);
        int size = layout.type.getByteStride(layout.componentType);
        int declared = view.at("byteStride").offset(view.value().getByteStride());
        int stride = declared == 0 ? size : declared;
        if (stride < size) {
            throw view.at("byteStride").invalid(stride, "at least " + size + ", the size of an element of " + place);
        }
        ByteBuffer bytes = sources.bytes(view);
        long end = layout.count == 0 ? start : start + (layout.count - 1L) * stride + size;
        if (end > bytes.limit()) {
            throw place.error("its " + layout.count + " elements end at byte " + end + ", but " + view.place()
                    + " has only " + bytes.limit());
        }
        AccessorData data = AccessorDatas.create(layout.componentType, bytes, start, layout.count, layout.type, stride);
        if (data instanceof AccessorByteData integers) {
            return integers::getInt;
        } else if (data instanceof AccessorShortData integers) {
            return integers::getInt;
        } else if (data instanceof AccessorIntData integers) {
            return (element, component) -> (double) integers.getLong(element, component);
        }
        return ((AccessorFloatData) data)::get;
    }

    private Reader sparse(Reader base, Layout layout, AccessorSparse sparse, Place place) throws AssetException {
        int count = place.at("count").atLeast(sparse.getCount(), 0);
        Place at = place.at("indices");
        var indices = at.required(sparse.getIndices());
        at.at("componentType").choice(indices.getComponentType(), UNSIGNED);
        Layout list = new Layout(ElementType.SCALAR, indices.getComponentType(), count);
        Reader listed = stored(list, indices.getBufferView(), indices.getByteOffset(), at);
        var values = place.at("values").required(sparse.getValues());
        Layout patch = new Layout(layout.type, layout.componentType, count);
        Reader patches = stored(patch, values.getBufferView(), values.getByteOffset(), place.at("values"));

        budget.spend(Budget.Kind.VERTICES, count, place);
        int[] replaced = new int[count];
        for (int i = 0; i < count; i++) {
            long index = (long) listed.get(i, 0);
            if (index >= layout.count || (i > 0 && index <= replaced[i - 1])) {
                throw at.error("index " + i + " is " + index + ", but each must be above the one before and below "
                        + layout.count);
            }
            replaced[i] = (int) index;
        }
        return (element, component) -> {
            int found = Arrays.binarySearch(replaced, element);
            return found < 0 ? base.get(element, component) : patches.get(found, component);
        };
    }
}
