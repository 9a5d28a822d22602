package dev.sheaf.cli.svg;

import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.UnitProcessor;
import org.w3c.dom.Element;

/**
 * Reads lengths in user units.
 *
 * @param user the element whose font and viewport they are relative to
 */
record Lengths(BridgeContext context, Element element, Element user) {
    float across(String name, float otherwise) {
        return read(name, otherwise, UnitProcessor.HORIZONTAL_LENGTH);
    }

    float down(String name, float otherwise) {
        return read(name, otherwise, UnitProcessor.VERTICAL_LENGTH);
    }

    private float read(String name, float otherwise, short direction) {
        return element.hasAttribute(name)
                ? UnitProcessor.svgToUserSpace(
                        element.getAttribute(name), name, direction, UnitProcessor.createContext(context, user))
                : otherwise;
    }
}
