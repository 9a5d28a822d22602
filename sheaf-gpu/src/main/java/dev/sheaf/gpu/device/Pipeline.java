package dev.sheaf.gpu.device;

/** Compiled shaders, with the fixed state that they draw under. */
public interface Pipeline extends Resource {}
