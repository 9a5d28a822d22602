package dev.sheaf.assets.gltf;

import dev.sheaf.assets.AssetException;

/**
 * The numbers of an accessor. They are read where they lie, so that a primitive that uses a few vertices of a large
 * accessor costs only those.
 *
 * @param unit the integer that stands for 1, or 0 if the numbers are not normalised
 * @param place the accessor's
 */
record Values(int count, int components, Reader reader, double unit, Place place) {
    /** Gives a component as it is stored. A double holds every kind exactly. */
    interface Reader {
        double get(int element, int component);
    }

    double get(int element, int component) throws AssetException {
        double value = unchecked(element, component);
        if (!Double.isFinite(value)) {
            throw place.error("element " + element + " holds " + value + ", but every number must be finite");
        }
        return value;
    }

    double unchecked(int element, int component) {
        double stored = reader.get(element, component);
        // The least signed integer would be a little below -1.
        return unit == 0 ? stored : Math.max(-1, stored / unit);
    }

    void checkAll() throws AssetException {
        for (int element = 0; element < count; element++) {
            for (int component = 0; component < components; component++) {
                get(element, component);
            }
        }
    }

    /** Returns the components of some elements. */
    float[] gather(int... elements) throws AssetException {
        float[] result = new float[elements.length * components];
        int at = 0;
        for (int element : elements) {
            for (int component = 0; component < components; component++) {
                result[at++] = (float) get(element, component);
            }
        }
        return result;
    }
}
