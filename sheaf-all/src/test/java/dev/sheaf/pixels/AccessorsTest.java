package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.ClipMode;
import dev.sheaf.Font;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Tiling;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene.SpriteBatchNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Lighting3D;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Part3D;
import dev.sheaf.scene3d.Scene3D;
import dev.sheaf.text.OpenTypeFont;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.SpanStyle;
import dev.sheaf.text.StyledText;
import dev.sheaf.text.Typeface;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** A getter gives back what was set. No two numbers are alike, so that one which reads its neighbour's field fails. */
class AccessorsTest {
    private static final Paint RED = Paint.of(0xFFFF0000);

    private final Scene scene = new Scene();

    @Test
    void aNode() {
        Node node = scene.add(new Node())
                .setPosition(1, 2)
                .setScale(3, 4)
                .setSkew(0.5, 0.6)
                .setAnchor(7, 8)
                .setRotation(9)
                .setOpacity(0.25)
                .setTint(10)
                .setZ(11)
                .setGlobalZ(12)
                .setYSorted(true)
                .setVisible(false);

        assertThat(List.of(node.x(), node.y(), node.scaleX(), node.scaleY(), node.skewX(), node.skewY()))
                .containsExactly(1.0, 2.0, 3.0, 4.0, 0.5, 0.6);
        assertThat(List.of(node.anchorX(), node.anchorY(), node.rotation(), node.opacity()))
                .containsExactly(7.0, 8.0, 9.0, 0.25);
        assertThat(List.of(node.tint(), node.z(), node.globalZ())).containsExactly(10, 11, 12);
        assertThat(List.of(node.isYSorted(), node.isVisible())).containsExactly(true, false);
        assertThat(node.scene()).contains(scene);
    }

    @Test
    void theKindsOfNode() {
        ParallaxNode parallax = new ParallaxNode(1, 1).setFactor(2, 3);
        SpriteNode sprite = new SpriteNode(Image.blank(1, 1)).setSize(4, 5).setPivot(6, 7);
        Layer layer = Layer.DEFAULT.withPaint(RED);

        assertThat(List.of(parallax.factorX(), parallax.factorY())).containsExactly(2.0, 3.0);
        assertThat(List.of(sprite.width(), sprite.height(), sprite.pivotX(), sprite.pivotY()))
                .containsExactly(4.0, 5.0, 6.0, 7.0);
        assertThat(sprite.setPaint(RED).paint()).isSameAs(RED);
        assertThat(ShapeNode.circle(1, RED).setFilled(false).isFilled()).isFalse();
        assertThat(new LayerNode().setLayer(layer).layer()).isSameAs(layer);
        assertThat(new ClipNode(Rect.of(0, 0, 1, 1))
                        .setMode(ClipMode.DIFFERENCE)
                        .mode())
                .isEqualTo(ClipMode.DIFFERENCE);
        assertThat(new ParticleNode(Emitter.builder(Image.blank(1, 1).region()).build())
                        .setRemovedWhenOver(true)
                        .isRemovedWhenOver())
                .isTrue();
    }

    @Test
    void aLabelsNewParagraphIsWhatIsHit() {
        LabelNode label = scene.add(new LabelNode("i")).setPivot(0, 0.25);
        assertThat(scene.nodeAt(60, 1)).isEmpty();
        Paragraph longer = Paragraph.of("a longer text", Font.standard().withSize(30));

        label.setParagraph(longer);

        assertThat(label.paragraph()).isSameAs(longer);
        assertThat(label.text()).isEqualTo("a longer text");
        assertThat(label.font().size()).isEqualTo(30);
        assertThat(List.of(label.pivotX(), label.pivotY())).containsExactly(0.0, 0.25);
        assertThat(scene.nodeAt(60, 1)).contains(label);

        label.setText(StyledText.of("i", SpanStyle.of(Font.standard().withSize(9))));

        assertThat(List.of(label.text(), label.font().size())).containsExactly("i", 9.0);
        assertThat(scene.nodeAt(60, 1)).isEmpty();
    }

    @Test
    void aClipsNewShapeIsWhatIsHit() {
        Node floor = scene.add(ShapeNode.rect(9, 9, RED));
        ClipNode clip = scene.add(new ClipNode(Mesh.triangles(0, 0, 9, 0, 0, 9)));
        Node clipped = clip.add(ShapeNode.rect(9, 9, RED));
        assertThat(scene.nodesAt(2, 2)).containsExactly(clipped, floor);
        assertThat(scene.nodesAt(7, 7)).containsExactly(floor);

        clip.setShape(Rect.of(6, 6, 3, 3));
        assertThat(scene.nodesAt(2, 2)).containsExactly(floor);
        assertThat(scene.nodesAt(7, 7)).containsExactly(clipped, floor);

        clip.setShape(Mesh.triangles(0, 0, 9, 0, 9, 8));
        assertThat(scene.nodesAt(7, 2)).containsExactly(clipped, floor);
        assertThat(scene.nodesAt(7, 7)).containsExactly(floor);
    }

    @Test
    void values() {
        OpenTypeFont font = Typeface.standard().font(9).withLetterSpacing(0.5).withLanguage(Locale.JAPANESE);
        ImageRegion other = Image.blank(2, 2).region();

        assertThat(List.of(font.letterSpacing(), font.language())).containsExactly(0.5, Locale.JAPANESE);
        assertThat(Gradient.radial(0, 0, 1, 2, 3).withTiling(Tiling.MIRROR).tiling())
                .isEqualTo(Tiling.MIRROR);
        assertThat(Emitter.builder(Image.blank(1, 1).region())
                        .image(other)
                        .build()
                        .image())
                .isSameAs(other);
    }

    @Test
    void aSpriteOfABatchAlsoWhenItTakesAnothersIndex() {
        SpriteBatchNode batch = scene.add(new SpriteBatchNode());
        Image image = Image.blank(2, 2);
        batch.add(Image.blank(1, 1).region(), 0, 0);
        batch.add(Image.blank(1, 1).region(), 0, 0);
        batch.setPosition(1, 2, 3);
        batch.setSize(1, 4, 5);
        batch.setRotation(1, 6);
        batch.setTint(1, 7);
        batch.setRegion(1, image.region());
        batch.setPaint(1, RED);

        batch.remove(0);

        assertThat(batch.size()).isOne();
        assertThat(List.of(batch.x(0), batch.y(0), batch.width(0), batch.height(0), batch.rotation(0)))
                .containsExactly(2.0, 3.0, 4.0, 5.0, 6.0);
        assertThat(List.of(batch.tint(0), batch.region(0), batch.paint(0))).containsExactly(7, image.region(), RED);
    }

    @Test
    void aCamera() {
        Camera camera = new Camera(1, 1)
                .setViewport(2, 3, 4, 5)
                .setPosition(6, 7)
                .setZoom(8)
                .setRotation(9)
                .setPixelSnapping(true);

        assertThat(camera.viewport()).isEqualTo(Rect.of(2, 3, 4, 5));
        assertThat(List.of(camera.x(), camera.y(), camera.zoom(), camera.rotation()))
                .containsExactly(6.0, 7.0, 8.0, 9.0);
        assertThat(camera.isPixelSnapping()).isTrue();
    }

    @Test
    void a3DScene() {
        Scene3D world = new Scene3D().setAntiAliased(false).setBackground(1);
        Lighting3D light = world.lighting()
                .setShadows(false)
                .setCascades(2)
                .setShadowMapSize(128)
                .setShadowDistance(3);
        MeshNode3D box = world.add(new MeshNode3D(Mesh3D.box(1, 1, 1), Material3D.DEFAULT));
        Material3D red = Material3D.of(0xFFFF0000);

        assertThat(List.of(world.isAntiAliased(), light.hasShadows())).containsOnly(false);
        assertThat(List.of(world.background(), light.cascades(), light.shadowMapSize()))
                .containsExactly(1, 2, 128);
        assertThat(light.shadowDistance()).isEqualTo(3);
        assertThat(box.setMaterial(red).parts()).map(Part3D::material).containsExactly(red);
        assertThat(new Camera3D().setUp(2, 0, 0).up()).isEqualTo(new Vector3d(1, 0, 0));
    }
}
