package dev.sheaf.scene3d;

import dev.sheaf.Topology;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.Faces;

/** A group as one renderer draws it: where its mesh lies, and its looks. */
final class ResidentGroup {
    final Group group;
    final MeshHeap.Place place;
    final Look look;
    final Look casting;

    private final Mesh3D mesh;

    ResidentGroup(DeviceFrame frame, SharedResources shared, Group group) {
        Mesh3D own = group.part.mesh();
        boolean twoSided = group.part.material().isDoubleSided() || own.topology() != Topology.TRIANGLES;
        this.group = group;
        this.mesh = twoSided && group.isBlended() ? own.bothSides() : own;
        this.place = shared.meshes.acquire(mesh, missing -> shared.heap.upload(frame, missing));
        this.look = Look.of(group, twoSided && mesh == own ? Faces.BOTH : Faces.FRONT, shared);
        this.casting = look.casting();
    }

    void release(SharedResources shared) {
        shared.meshes.release(mesh);
        look.release(shared);
    }
}
