package dev.sheaf.gpu;

/**
 * A GPU, or a driver that stands in for one, as seen through one backend.
 *
 * @param version the API version and the driver
 * @param software whether the driver draws on the CPU
 */
public record DeviceInfo(Backend backend, String name, String version, boolean software) {}
