package dev.sheaf.text;

/**
 * One way in which a variable typeface varies.
 *
 * @param tag the four letters that name it, such as {@code wght} for weight or {@code wdth} for width
 */
public record FontAxis(String tag, double minimum, double defaultValue, double maximum) {}
