package dev.simpan.core.sandbox.box;

import java.time.Duration;

/**
 * What a service has used, as its supervisor reads it at the end of a call.
 *
 * @param cpu during that call
 * @param wholeCpu since its box was made, with its start and the rests between calls
 */
public record ServiceUsage(Duration cpu, Duration wholeCpu, long memoryKiB) {}
