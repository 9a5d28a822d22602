package dev.sheaf.benchmarks.server;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Contender;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Four threads that each draw a map and encode it. A frame is one map, so its time is that between finished files. */
final class Server implements Contender {
    private static final int THREADS = 4;

    @SuppressWarnings("ArrayRecordComponent") // replies are never compared
    private record Reply(byte[] png, long drawingNanos) {}

    private final String renderer;
    private final String backend;
    private final List<List<Feature>> maps;
    private final List<Press> presses;
    private final ExecutorService threads = new ForkJoinPool(THREADS);
    private final List<CompletableFuture<Reply>> replies =
            new ArrayList<>(Collections.nCopies(THREADS, CompletableFuture.completedFuture(new Reply(new byte[0], 0))));
    private int latest;

    Server(String renderer, String backend, List<List<Feature>> maps, Supplier<Press> press) {
        this.renderer = renderer;
        this.backend = backend;
        this.maps = maps;
        this.presses = Stream.generate(press).limit(THREADS).toList();
    }

    @Override
    public String renderer() {
        return renderer;
    }

    @Override
    public String backend() {
        return backend;
    }

    @Override
    public String device() {
        return presses.get(0).device();
    }

    @Override
    public void frame(int number) {
        latest = (latest + 1) % THREADS;
        Press press = presses.get(latest);
        List<Feature> map = maps.get(Math.floorMod(number, maps.size()));
        replies.get(latest).join();
        replies.set(latest, CompletableFuture.supplyAsync(() -> serve(press, map), threads));
    }

    @Override
    public void finish() {
        replies.forEach(CompletableFuture::join);
    }

    /** Returns the time that one thread took to get a map's pixels, before it encoded them. */
    @Override
    public long cpuNanos() {
        return replies.get(latest).join().drawingNanos;
    }

    @Override
    public int drawCalls() {
        finish();
        return presses.get(latest).drawCalls();
    }

    @Override
    public Image picture() {
        try {
            return Image.read(replies.get(latest).join().png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        threads.shutdown();
        finish();
        presses.forEach(Press::close);
    }

    private static Reply serve(Press press, List<Feature> map) {
        long start = System.nanoTime();
        press.draw(map);
        long nanos = System.nanoTime() - start;
        return new Reply(encode(press.pixels()), nanos);
    }

    /** Sheaf's encoder is the quickest at hand, so all have it. Its bands run on the pool of the thread that calls it. */
    private static byte[] encode(int[] rgb) {
        Arrays.setAll(rgb, i -> rgb[i] | Color.BLACK);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            Image.ofArgb(Feature.SIDE, Feature.SIDE, rgb).write(bytes, "png");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
