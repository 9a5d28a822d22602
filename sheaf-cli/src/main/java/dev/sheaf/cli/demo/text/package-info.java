/** The text demo: a card for each thing that fonts and paragraphs can do. */
package dev.sheaf.cli.demo.text;
