package dev.sheaf.scene.particle;

/** Where an emitter is: an affine transform, which is also kept as a turn, two scales and a shear. */
final class Pose {
    double a = 1;
    double b;
    double c;
    double d = 1;
    double x;
    double y;

    double angle;
    double scaleX = 1;

    /** Negative if the transform mirrors. */
    double scaleY = 1;

    private double shear;

    void set(Pose other) {
        set(other.a, other.b, other.c, other.d, other.x, other.y);
    }

    void set(double a, double b, double c, double d, double x, double y) {
        this.x = x;
        this.y = y;
        if (hasAxes(a, b, c, d)) {
            return;
        }
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
        angle = Math.atan2(b, a);
        scaleX = Math.sqrt(a * a + b * b);
        double cos = scaleX == 0 ? 1 : a / scaleX;
        double sin = scaleX == 0 ? 0 : b / scaleX;
        shear = cos * c + sin * d;
        scaleY = cos * d - sin * c;
    }

    /** Goes a fraction of the way between two poses. It turns the short way round, and mirrors at once. */
    void setBetween(Pose from, Pose to, double fraction) {
        double atX = mix(from.x, to.x, fraction);
        double atY = mix(from.y, to.y, fraction);
        if (from.hasAxesOf(to) || from.scaleX * from.scaleY * to.scaleX * to.scaleY <= 0) {
            set(to.a, to.b, to.c, to.d, atX, atY);
            return;
        }
        double turn = to.angle - from.angle;
        double turned = from.angle + fraction * (turn - 2 * Math.PI * Math.rint(turn / (2 * Math.PI)));
        double cos = Sines.cos(turned);
        double sin = Sines.sin(turned);
        double wide = mix(from.scaleX, to.scaleX, fraction);
        double tall = mix(from.scaleY, to.scaleY, fraction);
        double slant = mix(from.shear, to.shear, fraction);
        set(cos * wide, sin * wide, cos * slant - sin * tall, sin * slant + cos * tall, atX, atY);
    }

    boolean is(Pose other) {
        return x == other.x && y == other.y && hasAxesOf(other);
    }

    boolean hasAxesOf(Pose other) {
        return hasAxes(other.a, other.b, other.c, other.d);
    }

    /** Returns a factor that no length grows by more than. */
    double greatestScale() {
        return Math.max(scaleX, Math.abs(scaleY)) + Math.abs(shear);
    }

    /** Returns the x of a vector, which the translation does not move. */
    double alongX(double dx, double dy) {
        return a * dx + c * dy;
    }

    double alongY(double dx, double dy) {
        return b * dx + d * dy;
    }

    private boolean hasAxes(double a, double b, double c, double d) {
        return a == this.a && b == this.b && c == this.c && d == this.d;
    }

    private static double mix(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }
}
