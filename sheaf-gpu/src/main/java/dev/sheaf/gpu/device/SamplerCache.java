package dev.sheaf.gpu.device;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;

/** For a backend: the handle of its sampler object for each spec that has been used. */
public final class SamplerCache {
    private final ToLongFunction<SamplerSpec> create;
    private final Map<SamplerSpec, Long> handles = new HashMap<>();

    /** Every 2D draw binds this one many times, so it is found without hashing. */
    private final long linear;

    public SamplerCache(ToLongFunction<SamplerSpec> create) {
        this.create = create;
        linear = create.applyAsLong(SamplerSpec.LINEAR);
        handles.put(SamplerSpec.LINEAR, linear);
    }

    /** Returns a spec's sampler, which is made when it is first asked for. */
    @SuppressWarnings("ReferenceEquality") // an equal spec only takes the longer way
    public long get(SamplerSpec spec) {
        if (spec == SamplerSpec.LINEAR) {
            return linear;
        }
        Long handle = handles.get(spec);
        if (handle == null) {
            handle = create.applyAsLong(spec);
            handles.put(spec, handle);
        }
        return handle;
    }

    /** Destroys every sampler, when the device closes. */
    public void close(LongConsumer destroy) {
        handles.values().forEach(destroy::accept);
    }
}
