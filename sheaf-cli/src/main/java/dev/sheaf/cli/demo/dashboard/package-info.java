/** The dashboard demo: cards, charts, a table and their labels, drawn in reading order with no thought for batches. */
package dev.sheaf.cli.demo.dashboard;
