package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Words;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.GpuNode;
import dev.sheaf.scene.GroupNode;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.MeshNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene.SpriteBatchNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** NaN, infinite and huge numbers, in every call and value. The property {@code sheaf.wild} sets the number of random cases. */
@Timeout(value = 20, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WildNumbersTest {
    private static final int CASES = Integer.getInteger("sheaf.wild", 2000);

    private static final int SIDE = 64;
    private static final int KEPT = 40;

    private static final List<Double> NOT_FINITE =
            List.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    private static final List<Double> EXTREME = List.of(
            0.0, Double.MIN_VALUE, 1e-40, 1e-9, 1e5, 1e7, 0x1p31, 1e12, 1e18, 1e25, 1e39, 1e160, Double.MAX_VALUE);

    private static final List<Method> DRAWS = Arbitrary.methods(Canvas.class, Arbitrary.DRAWS);
    private static final List<Method> STATES =
            Arbitrary.methods(Canvas.class, "translate|scale|rotate|concat|setTransform|clip.*");
    private static final List<Class<? extends Node>> NODES = List.of(
            Node.class,
            SpriteNode.class,
            ShapeNode.class,
            MeshNode.class,
            LabelNode.class,
            ClipNode.class,
            LayerNode.class,
            GroupNode.class,
            ParallaxNode.class,
            GpuNode.class);

    @Test
    void everyDrawWithANumberThatIsNotFiniteIsDroppedAndCounted() {
        SoftAssertions softly = new SoftAssertions();
        for (Method draw : DRAWS) {
            for (double number : NOT_FINITE) {
                Batch transformed = new Batch(SIDE, SIDE);
                transformed.canvas().translate(number, 0);
                checkDropped(softly, transformed, draw, Arbitrary.tameArguments(draw), "under " + number);

                Class<?>[] types = draw.getParameterTypes();
                for (int at = 0; at < types.length; at++) {
                    if ((types[at] == double.class || types[at] == float.class) && !mayBeInfinite(draw, number)) {
                        Object[] arguments = Arbitrary.tameArguments(draw);
                        arguments[at] = types[at] == float.class ? (Object) (float) number : (Object) number;
                        checkDropped(softly, new Batch(SIDE, SIDE), draw, arguments, number + " at " + at);
                    }
                }
            }
        }
        softly.assertAll();
    }

    @Test
    void everyClipWithANumberThatIsNotFiniteKeepsNothing() {
        for (Method clip : Arbitrary.methods(Canvas.class, "clip.*")) {
            Object[] arguments = Arbitrary.tameArguments(clip);
            Arrays.setAll(arguments, at -> arguments[at] instanceof ClipMode ? ClipMode.INTERSECT : arguments[at]);
            // The first round has the transform's number.
            for (int at = -1; at < arguments.length; at++) {
                if (at < 0 || arguments[at] instanceof Double) {
                    Batch batch = new Batch(SIDE, SIDE);
                    Object[] changed = arguments.clone();
                    if (at < 0) {
                        batch.canvas().scale(Double.NaN);
                    } else {
                        changed[at] = Double.NaN;
                    }
                    Arbitrary.invoke(clip, batch.canvas(), changed);
                    batch.canvas().setTransform(1, 0, 0, 1, 0, 0);
                    batch.canvas().fill(Paint.DEFAULT);
                    assertThat(batch.size()).as("%s, NaN at %d", clip, at).isZero();
                }
            }
        }
    }

    @Test
    void whatIsTooFarToWorkOutIsDroppedAndCounted() {
        List<Consumer<Canvas>> drawings = List.of(
                canvas -> canvas.strokeEllipse(9, 9, 2, 3, Stroke.of(1e12), Paint.DEFAULT),
                canvas -> {
                    canvas.scale(1e-40);
                    canvas.draw(Arbitrary.IMAGE, 0, 0, 1e41, 1e41, Paint.DEFAULT);
                },
                canvas -> {
                    canvas.scale(1e5);
                    canvas.saveLayer(Layer.of(Effect.blur(20)));
                    canvas.fillCircle(0, 0, 9, Color.WHITE);
                    canvas.restore();
                });
        for (Consumer<Canvas> drawing : drawings) {
            Batch batch = new Batch(SIDE, SIDE);
            drawing.accept(batch.canvas());
            assertThat(batch.size()).isZero();
            assertThat(batch.culled()).isPositive();
        }
    }

    @Test
    void aPathWhoseVisiblePartLiesBeyondADoublesWholeNumbersIsRecorded() {
        Batch batch = new Batch(SIDE, SIDE);
        batch.canvas().concat(4.0 / 3, 0.03, 0, 1e18 / 9, 27, 9);
        batch.canvas().text("Wild", 6, 1);
        assertThatCode(batch::plan).doesNotThrowAnyException();
    }

    @EachBackend
    void whatIsHugeIsClipped(Gpu gpu) {
        Image white = Pictures.generate(8, 8, (x, y) -> Color.WHITE);
        for (double far : new double[] {1e7, 1e12, 1e18}) {
            List<Consumer<Canvas>> drawings = List.of(
                    canvas -> canvas.fillRect(-far, -far, Double.POSITIVE_INFINITY, 2 * far, Color.WHITE),
                    canvas -> canvas.fillRoundRect(-far, -far, 2 * far, 2 * far, far / 2, Color.WHITE),
                    canvas -> canvas.fillCircle(0, 0, far, Color.WHITE),
                    canvas -> canvas.drawLine(-far, 4, far, 4, Stroke.of(20), Color.WHITE),
                    canvas -> canvas.draw(white, -far, -far, 2 * far, 2 * far, Paint.DEFAULT),
                    canvas -> canvas.fill(VectorPath.builder().polygon(-far, -far, far, -far, 0, far), Paint.DEFAULT),
                    canvas -> {
                        canvas.clipEllipse(0, 0, far, far);
                        canvas.fill(Paint.DEFAULT);
                    });
            for (int i = 0; i < drawings.size(); i++) {
                assertIdentical(gpu + "-huge-" + i + "-" + far, gpu.shared().render(8, 8, drawings.get(i)), white);
            }
        }
    }

    @Test
    void wildCallsGiveFiniteRecordsOrARefusal() {
        checkRecords(WildNumbersTest::drawPerhapsInLayer);
    }

    @Test
    void wildNodesGiveFiniteRecordsOrARefusal() {
        checkRecords(WildNumbersTest::drawNodes);
    }

    /** A frame has many cases, and so one shader, since each further one takes a software driver up to seconds to compile. */
    @EachBackend
    void wildDrawsKeepToTheirClip(Gpu gpu) {
        for (int first = 0; first < CASES / 10; first += 200) {
            assertThat(checkPicture(gpu, first, 200, WildNumbersTest::draw)).isTrue();
        }
    }

    @AnyBackend
    void wildLayersKeepToTheirClip(Gpu gpu) {
        BiConsumer<Arbitrary, Canvas> inLayer = (arbitrary, canvas) -> {
            canvas.saveLayer(Layer.of(arbitrary.make(Effect.class)));
            canvas.draw(Arbitrary.IMAGE, 3, 3);
        };
        int checked = 0;
        for (int seed = 0; seed < CASES / 50; seed++) {
            checked += checkPicture(gpu, seed, 1, inLayer) ? 1 : 0;
        }
        assertThat(checked).as("the cases that were not refused").isGreaterThan(CASES / 100);
    }

    /** These need many shaders. */
    @AnyBackend
    @EnabledIfSystemProperty(named = "sheaf.wild", matches = ".*")
    void wildNodesAndAllLayersKeepToTheirClip(Gpu gpu) {
        for (int seed = 0; seed < CASES / 10; seed++) {
            checkPicture(gpu, seed, 1, WildNumbersTest::drawNodes);
            checkPicture(gpu, seed, 1, WildNumbersTest::drawPerhapsInLayer);
        }
    }

    private static void drawPerhapsInLayer(Arbitrary arbitrary, Canvas canvas) {
        if (arbitrary.pick(List.of(true, false))) {
            changeState(arbitrary, canvas);
            canvas.saveLayer(arbitrary.make(Layer.class));
        }
        draw(arbitrary, canvas);
    }

    private static void draw(Arbitrary arbitrary, Canvas canvas) {
        changeState(arbitrary, canvas);
        arbitrary.call(arbitrary.pick(DRAWS), canvas);
    }

    private static void changeState(Arbitrary arbitrary, Canvas canvas) {
        for (int i = arbitrary.pick(List.of(0, 1, 2)); i > 0; i--) {
            arbitrary.call(arbitrary.pick(STATES), canvas);
        }
    }

    private static void drawNodes(Arbitrary arbitrary, Canvas canvas) {
        Scene scene = new Scene();
        Node parent = scene.add(arbitrary.make(arbitrary.pick(NODES)));
        parent.add(arbitrary.make(arbitrary.pick(NODES)));
        parent.add(new SpriteNode(Arbitrary.IMAGE));
        SpriteBatchNode crowd = parent.add(new SpriteBatchNode());
        crowd.add(Arbitrary.IMAGE.region(), 3, 3);
        arbitrary.call(arbitrary.pick(Arbitrary.methods(SpriteBatchNode.class, "set(Position|Size|Rotation)")), crowd);
        Camera camera = arbitrary.make(Camera.class);
        scene.draw(canvas, camera);
        arbitrary.call(arbitrary.pick(arbitrary.changes(parent.getClass())), parent);
        scene.draw(canvas, camera);
        scene.nodeAt(camera, 5, 5);
    }

    private static void checkRecords(BiConsumer<Arbitrary, Canvas> drawing) {
        int shown = 0;
        for (int seed = 0; seed < CASES; seed++) {
            Batch batch = new Batch(SIDE, SIDE, seed % 3 > 0);
            Arbitrary calls = record(seed, batch.canvas(), drawing);
            assertThatCode(batch::plan).as("case %d:%s", seed, calls).doesNotThrowAnyException();
            Words quads = Insides.recording(batch).quads();
            boolean finite = IntStream.range(0, 4 * batch.size())
                    .allMatch(at -> Float.isFinite(quads.floatAt(at / 4 * Quad.WORDS + Quad.CORNERS + at % 4)));
            assertThat(finite).as("the corners of case %d:%s", seed, calls).isTrue();
            shown += batch.size() > 0 ? 1 : 0;
        }
        assertThat(shown).as("the cases that draw something").isGreaterThan(CASES / 10);
    }

    /** Tells whether there was a picture to check, since a renderer refuses a layer that is too large. */
    private static boolean checkPicture(Gpu gpu, int first, int count, BiConsumer<Arbitrary, Canvas> drawing) {
        Batch batch = new Batch(SIDE, SIDE);
        for (int seed = first; seed < first + count; seed++) {
            record(seed, batch.canvas(), drawing);
        }
        batch.canvas().draw(Arbitrary.IMAGE, KEPT, KEPT);
        Image picture;
        try {
            picture = gpu.shared().render(batch);
        } catch (GpuException e) {
            assertThat(e).hasMessageStartingWith("A layer, with what its effects reach, needs");
            return false;
        }
        assertIdentical(
                gpu + "-wild-" + first,
                Pictures.generate(SIDE, SIDE, (x, y) -> x < KEPT && y < KEPT ? 0 : picture.argb(x, y)),
                Pictures.generate(
                        SIDE, SIDE, (x, y) -> x < KEPT || y < KEPT ? 0 : Arbitrary.IMAGE.argb(x - KEPT, y - KEPT)));
        return true;
    }

    /** Records one case, within a clip, and returns its calls. */
    private static Arbitrary record(int seed, Canvas canvas, BiConsumer<Arbitrary, Canvas> drawing) {
        SplittableRandom random = new SplittableRandom(seed);
        int rarity = 3 << seed % 4;
        Arbitrary arbitrary =
                new Arbitrary(random, () -> random.nextInt(rarity) == 0 ? wild(random) : random.nextInt(1, 30));
        canvas.save();
        canvas.clipRect(0, 0, KEPT, KEPT);
        try {
            try {
                drawing.accept(arbitrary, canvas);
            } finally {
                while (canvas.saveCount() > 0) {
                    canvas.restore();
                }
            }
        } catch (RuntimeException e) {
            // A value may refuse its numbers, and so many copies of a node may be past a picture's limits.
            boolean refusal =
                    e instanceof IllegalArgumentException && !e.getMessage().contains("The path's");
            if (!refusal && !String.valueOf(e.getMessage()).startsWith("A picture can hold at most")) {
                throw new AssertionError("Case " + seed + ":" + arbitrary, e);
            }
        }
        return arbitrary;
    }

    private static double wild(SplittableRandom random) {
        List<Double> numbers = random.nextInt(4) == 0 ? NOT_FINITE : EXTREME;
        return numbers.get(random.nextInt(numbers.size())) * (random.nextInt(3) == 0 ? -1 : 1);
    }

    /** A rectangle may reach to infinity, and a corner's radius is limited by the sides. */
    private static boolean mayBeInfinite(Method draw, double number) {
        return Double.isInfinite(number) && draw.getName().matches("fillRect|.*RoundRect");
    }

    private static void checkDropped(SoftAssertions softly, Batch batch, Method draw, Object[] arguments, String how) {
        try {
            Arbitrary.invoke(draw, batch.canvas(), arguments);
        } catch (IllegalArgumentException refusal) {
            // Only a source rectangle or a border's width is refused, since no transform leads there.
            softly.assertThat(refusal).as("%s, %s", draw, how).hasMessageMatching(".*(not inside the|border).*");
            return;
        }
        softly.assertThat(batch.size()).as("records of %s, %s", draw, how).isZero();
        softly.assertThat(batch.culled()).as("culled of %s, %s", draw, how).isPositive();
    }
}
