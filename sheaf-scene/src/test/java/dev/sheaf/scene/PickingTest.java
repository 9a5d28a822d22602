package dev.sheaf.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.scene.sprite.SpriteFrame;
import org.junit.jupiter.api.Test;

/** Which node is at a point. */
class PickingTest {
    private final Scene scene = new Scene();

    @Test
    void aTrimmedSpriteIsHitAlikeWhereverItIs() {
        SpriteFrame frame = SpriteFrame.of(Image.blank(10, 10).region(), Flip.NONE, 20, 20, 50, 50);
        SpriteNode sprite = scene.add(new SpriteNode(frame)).setPivot(0, 0).setSize(100, 100);
        // By itself, among others in a list, and in none.
        for (int way = 0; way < 3; way++) {
            assertThat(scene.nodeAt(41, 59)).contains(sprite);
            assertThat(scene.nodeAt(39, 59)).isEmpty();
            assertThat(scene.nodeAt(10, 10)).isEmpty();
            scene.add(new SpriteNode(frame)).setPosition(-200, -200);
            sprite.setGlobalZ(way);
        }
    }

    @Test
    void aMeshIsHitInItsTrianglesAndAClipByImageWhereThatIsOpaque() {
        Image leftHalf = Image.ofArgb(2, 1, new int[] {Color.BLACK, 0x40000000});
        ClipNode clip = scene.add(new ClipNode(leftHalf.region(), Rect.of(0, 0, 20, 20)));
        Node mesh = clip.add(new MeshNode(Mesh.triangles(0, 0, 20, 0, 0, 20)));

        assertThat(scene.nodeAt(9, 2)).contains(mesh);
        assertThat(scene.nodeAt(9, 12)).isEmpty();
        assertThat(scene.nodeAt(11, 2)).isEmpty();
    }

    @Test
    void theNearSideOfAVastShapeIsNotLostToRounding() {
        ClipNode clip = scene.add(new ClipNode(Rect.of(-500, -500, 100, 100)));
        Node ground = clip.add(ShapeNode.rect(1e30, 1e30, Paint.DEFAULT)).setPosition(-450, -450);

        assertThat(clip.bounds()).isEqualTo(Rect.of(-450, -450, 50, 50));
        assertThat(scene.nodeAt(-420, -420)).contains(ground);
    }
}
