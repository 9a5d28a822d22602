package dev.sheaf.pixels;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Blending;
import dev.sheaf.Brush;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Flip;
import dev.sheaf.Font;
import dev.sheaf.GpuCode;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.ImageRegion;
import dev.sheaf.Material;
import dev.sheaf.Mesh;
import dev.sheaf.NineSlice;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.QuadList;
import dev.sheaf.Sampling;
import dev.sheaf.ShapedText;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.testing.Pictures;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Makes the arguments of any public call by reflection, so that a new call or value is tested without being listed. A value comes
 * from one of its type's constructors or factories, and then from a few of its methods that return the same type.
 */
final class Arbitrary {
    /** The names of the canvas's methods that draw. */
    static final String DRAWS = "fill.*|stroke.*|draw.*|text";

    static final Image IMAGE = Pictures.noise(40, 40, 1);

    private static final Font FONT = Font.standard();
    private static final int MAX_DEPTH = 4;
    private static final Map<List<?>, List<Method>> METHODS = new ConcurrentHashMap<>();

    private final SplittableRandom random;
    private final DoubleSupplier numbers;
    private final Map<Class<?>, Supplier<?>> makers = new HashMap<>();
    private final StringBuilder log = new StringBuilder();
    private int depth;

    /** Every double and float is taken from the supplier. */
    Arbitrary(SplittableRandom random, DoubleSupplier numbers) {
        this.random = random;
        this.numbers = numbers;
        use(double.class, this::number);
        use(float.class, () -> (float) number());
        // These are the lengths of offsets, polygons, perspectives and colour matrices.
        use(
                double[].class,
                () -> DoubleStream.generate(this::number)
                        .limit(pick(List.of(2, 6, 16, 20)))
                        .toArray());
        use(float[].class, this::floats);
        use(int.class, () -> 0);
        use(long.class, () -> 1L);
        use(int[].class, () -> new int[] {0xFFFF8040, 0x8040FF80});
        use(boolean.class, random::nextBoolean);
        use(String.class, () -> "Wild");
        use(CharSequence.class, () -> "Wild");
        use(Image.class, () -> IMAGE);
        use(ImageRegion.class, IMAGE::region);
        use(ImageRegion[].class, () -> new ImageRegion[] {IMAGE.region()});
        use(ClipMode.class, () -> pick(ClipKind.MODES));
        use(NineSlice.class, () -> NineSlice.of(IMAGE.region(), number() / 2, 4, 4, number() / 2));
        use(Font.class, () -> FONT);
        use(ShapedText.class, () -> FONT.shape("Wild"));
        use(VectorPath.class, () -> path().build());
        use(PathBuilder.class, this::path);
        use(Mesh.class, this::mesh);
        use(QuadList.class, this::list);
        use(Batch.class, this::batch);
        use(Brush.class, () -> make(pick(List.of(Gradient.class, ImagePattern.class, Material.class))));
        use(Effect[].class, () -> new Effect[] {make(Effect.class)});
        use(Transform.class, () -> new Transform(number() / 9, number() / 99, 0, number() / 9, number(), number()));
        // Each further shader takes a software driver up to seconds to compile.
        use(Material.class, () -> Material.of(Color.WHITE).setOpacity(number() / 30));
        use(Blending.class, () -> Blend.SRC_OVER);
        use(Sampling.class, () -> random.nextBoolean() ? Sampling.LINEAR : Sampling.MIPMAP);
        use(GpuCode.class, () -> (DeviceCode) frame -> {});
    }

    /** Returns the public methods of a type whose names match, in a fixed order. */
    static List<Method> methods(Class<?> type, String names) {
        return METHODS.computeIfAbsent(
                List.of(type, names),
                key -> Stream.of(type.getMethods())
                        .filter(method -> method.getName().matches(names) && !method.isBridge())
                        .sorted(Comparator.comparing(Method::toString))
                        .toList());
    }

    /** Calls a method or a constructor, and throws what that throws. */
    static Object invoke(Executable call, Object target, Object... arguments) {
        try {
            return call instanceof Method method
                    ? method.invoke(target, arguments)
                    : ((Constructor<?>) call).newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw new LinkageError(call.toString(), e);
        }
    }

    /** Returns arguments that a call of the canvas takes, and with which a draw shows something. */
    static Object[] tameArguments(Method call) {
        for (int seed = 0; seed < 100; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            try {
                Object[] arguments = new Arbitrary(random, () -> random.nextInt(2, 20)).arguments(call);
                Batch batch = new Batch(64, 64);
                invoke(call, batch.canvas(), arguments);
                if (batch.size() > 0 || !call.getName().matches(DRAWS)) {
                    return arguments;
                }
            } catch (IllegalArgumentException refusal) {
                // Another seed may do.
            }
        }
        throw new AssertionError("No arguments suit " + call);
    }

    private <T> void use(Class<T> type, Supplier<? extends T> maker) {
        makers.put(type, maker);
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Returns arguments for a call. A value that refuses its numbers throws {@link IllegalArgumentException}. */
    Object[] arguments(Executable call) {
        Class<?>[] types = call.getParameterTypes();
        Object[] arguments = Stream.of(types).map(this::value).toArray();
        // Other whole numbers are zero, which suits an index but not a count or a size.
        if (call.getName().equals("drawAll")) {
            arguments[4] = 1;
        } else if (types.length == 5 && types[0] == QuadList.class) {
            arguments[2] = 1;
        } else if (types.length == 9 && types[3] == int.class) {
            Arrays.fill(arguments, 3, 5, 9);
        }
        return arguments;
    }

    Object call(Executable call, Object target) {
        log.append(' ').append(call.getName()).append('(');
        Object[] arguments = arguments(call);
        log.append(')');
        return invoke(call, target, arguments);
    }

    <T> T make(Class<T> type) {
        return type.cast(value(type));
    }

    /** Returns the calls and numbers so far. */
    @Override
    public String toString() {
        return log.toString();
    }

    private Object value(Class<?> type) {
        if (makers.containsKey(type)) {
            return makers.get(type).get();
        }
        if (type.isEnum()) {
            return pick(List.of(type.getEnumConstants()));
        }
        depth++;
        try {
            Object value = create(type);
            List<Method> changes = changes(type);
            for (int i = changes.isEmpty() || depth >= MAX_DEPTH ? 0 : random.nextInt(3); i > 0; i--) {
                value = call(pick(changes), value);
            }
            return value;
        } finally {
            depth--;
        }
    }

    private Object create(Class<?> type) {
        List<Executable> ways = Stream.<Executable>concat(
                        Stream.of(type.getConstructors()).sorted(Comparator.comparing(Constructor::toString)),
                        methods(type, ".*").stream()
                                .filter(method -> isStatic(method) && method.getReturnType() == type))
                .filter(this::canCall)
                .toList();
        if (ways.isEmpty()) {
            throw new AssertionError("There is no way to make a " + type);
        }
        return call(pick(ways), type);
    }

    /** Returns the methods of a type that return it, changed. */
    List<Method> changes(Class<?> type) {
        return methods(type, "(?!add$|find).*").stream()
                .filter(method -> !isStatic(method) && method.getParameterCount() > 0)
                .filter(method -> method.getReturnType().isAssignableFrom(type) && canCall(method))
                .toList();
    }

    private boolean canCall(Executable call) {
        return Stream.of(call.getParameterTypes())
                .allMatch(type -> makers.containsKey(type)
                        || type.isEnum()
                        || type.getPackageName().equals("dev.sheaf"));
    }

    private static boolean isStatic(Method method) {
        return Modifier.isStatic(method.getModifiers());
    }

    private double number() {
        double number = numbers.getAsDouble();
        log.append(' ').append(number);
        return number;
    }

    private float[] floats() {
        float[] floats = new float[12];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) number();
        }
        return floats;
    }

    private PathBuilder path() {
        PathBuilder path =
                new PathBuilder().moveTo(number(), number()).lineTo(30, 2).lineTo(2, 30);
        call(pick(methods(PathBuilder.class, "(line|quad|cubic|arc)To|arc|.*[rR]ect|ellipse|circle|poly.*")), path);
        return path;
    }

    private Mesh mesh() {
        Mesh mesh = pick(List.of(Mesh.triangles(), Mesh.triangles(), Mesh.lines(), Mesh.points()))
                .positions(floats())
                .thickness(number());
        return random.nextBoolean() ? mesh : mesh.texCoords(floats()).texture(IMAGE.region());
    }

    private QuadList list() {
        QuadList list = new QuadList().resize(16);
        list.setSprite(15, IMAGE.region(), 5, 5, 9, 9, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT);
        Method setter = pick(methods(QuadList.class, "set(Sprite|RoundRect|Path|Mesh)"));
        // A list takes only some paints, and only meshes that cannot change.
        invoke(
                setter,
                list,
                Stream.of(arguments(setter))
                        .map(value -> value instanceof Paint
                                ? Paint.DEFAULT
                                : value instanceof Mesh mesh ? mesh.copy() : value)
                        .toArray());
        if (random.nextBoolean()) {
            call(pick(methods(QuadList.class, "setTransform")), list);
        }
        return list;
    }

    private Batch batch() {
        Batch batch = Batch.replayable(40, 40);
        call(pick(methods(Canvas.class, "fill.*|stroke.*|drawLine")), batch.canvas());
        return batch;
    }
}
