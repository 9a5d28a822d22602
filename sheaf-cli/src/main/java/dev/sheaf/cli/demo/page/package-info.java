/** What the demos that are a page of cards share: the layout, the colours, a font and a picture. */
package dev.sheaf.cli.demo.page;
