package dev.sheaf.cli.svg;

/** A reason not to draw a file, with its place. It is unchecked because it passes through Batik. */
final class Refusal extends RuntimeException {
    Refusal(String place, String cause) {
        super(place + ": " + cause);
    }
}
