package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Recording;

/** Follows the submissions of a frame that is being inspected, on the device's thread. */
interface FrameWatcher {
    /** What a submission was made from. All of it stands until the next one begins. */
    record Submission(
            Recording recording, Planner planner, Geometry geometry, Surfaces surfaces, TextureCache textures) {}

    /** Starts on the frame, or starts again after the driver has failed. */
    void startFrame();

    /** Starts on a submission's plan, and returns the commands to draw it with. */
    Commands watch(Commands commands, FrameCounters counters);

    /** Follows each step of the schedule. */
    void stepped();

    /** Tells whether the surface of a pass, which has these pixels, should keep them until the submission is over. */
    boolean keeps(int pass, Box pixels);

    /** Follows a submission, and may make further ones. */
    void submitted(Submission submission);
}
