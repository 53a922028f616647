package dev.simpan.core.sandbox.box;

/** How a program's run ended. Each of these is the program's own doing, never the host's. */
public enum Ending {
  EXITED,
  SIGNALED,
  CPU_LIMIT,
  /** It slept or was blocked for too long. Waiting for a core does not count. */
  WALL_LIMIT,
  MEMORY_LIMIT,
  /** Too much on stdout, or too many or too large files in the scratch folder. */
  OUTPUT_LIMIT
}
