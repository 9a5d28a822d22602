package dev.sheaf.awt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import java.awt.Component;
import java.awt.Container;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.util.Arrays;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JRadioButton;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.JTree;
import javax.swing.LookAndFeel;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.plaf.metal.MetalLookAndFeel;
import javax.swing.plaf.nimbus.NimbusLookAndFeel;
import org.jspecify.annotations.Nullable;

class SwingTest {
    private static final int WIDTH = 520;
    private static final int HEIGHT = 400;

    @AnyBackend
    void metalLooksAsInJava2D(Gpu gpu) throws UnsupportedLookAndFeelException {
        assertAlike(gpu, new MetalLookAndFeel());
    }

    @AnyBackend
    void nimbusLooksAsInJava2D(Gpu gpu) throws UnsupportedLookAndFeelException {
        assertAlike(gpu, new NimbusLookAndFeel());
    }

    private static void assertAlike(Gpu gpu, LookAndFeel look) throws UnsupportedLookAndFeelException {
        LookAndFeel before = UIManager.getLookAndFeel();
        UIManager.setLookAndFeel(look);
        try {
            JPanel panel = components();
            panel.setSize(WIDTH, HEIGHT);
            layOut(panel);
            for (double scale : new double[] {1, 1.5, 2}) {
                Beside.assertAlike(
                        gpu, look.getID() + "-" + scale, (int) (scale * WIDTH), (int) (scale * HEIGHT), g -> {
                            g.scale(scale, scale);
                            panel.paint(g);
                        });
                assertThat(gpu.shared().stats().fallbacks()).isZero();
            }
        } finally {
            UIManager.setLookAndFeel(before);
        }
    }

    private static JPanel components() {
        JPanel controls = new JPanel(new FlowLayout());
        controls.setBorder(BorderFactory.createTitledBorder("Controls"));
        JButton off = new JButton("Disabled");
        off.setEnabled(false);
        JSlider slider = new JSlider() {
            // Nimbus asks, and with no screen that would throw.
            @Override
            public java.awt.@Nullable Point getMousePosition() {
                return null;
            }
        };
        slider.setMajorTickSpacing(25);
        slider.setPaintTicks(true);
        slider.setPaintLabels(true);
        JProgressBar progress = new JProgressBar();
        progress.setValue(55);
        progress.setStringPainted(true);
        List.of(
                        new JButton("Open", UIManager.getIcon("FileView.directoryIcon")),
                        off,
                        new JToggleButton("Bold", true),
                        new JCheckBox("Wrap", true),
                        new JRadioButton("Metric", true),
                        new JComboBox<>(new String[] {"Barley", "Rye"}),
                        new JSpinner(),
                        new JTextField("Some text", 8),
                        slider,
                        progress,
                        new JLabel("<html><i>Styled</i> and <u>lined</u> <font color=red>text</font></html>"))
                .forEach(controls::add);

        Object[][] cells = new Object[20][];
        Arrays.setAll(cells, row -> new Object[] {"Row " + row, row * row, row % 3 == 0});
        JTable table = new JTable(cells, new Object[] {"Name", "Square", "Third"});
        table.setRowSelectionInterval(2, 3);
        JScrollPane rows = new JScrollPane(table);
        rows.setColumnHeaderView(table.getTableHeader());
        JTree tree = new JTree();
        tree.expandRow(1);
        JTabbedPane tabs = new JTabbedPane();
        tabs.add("Tree", new JScrollPane(tree));
        tabs.add("Empty", new JPanel());
        JTextArea notes = new JTextArea("A line that is long enough to need a scroll bar\n".repeat(20));

        JPanel all = new JPanel(new GridLayout(2, 2));
        List.of(controls, rows, tabs, new JScrollPane(notes)).forEach(all::add);
        return all;
    }

    /** Swing lays out only what is on a screen by itself. */
    private static void layOut(Container container) {
        container.doLayout();
        for (Component child : container.getComponents()) {
            layOut((Container) child);
        }
    }
}
