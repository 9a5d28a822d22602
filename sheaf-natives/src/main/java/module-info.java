// LWJGL's native libraries for every platform. It has no classes, and is open so that LWJGL can read its files.
open module dev.sheaf.natives {}
