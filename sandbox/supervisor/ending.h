/* Decides how a run ended, and whether the host had a hand in it. */
#pragma once

#include "run.h"

enum ending {
  ENDING_NONE,
  /* The program's own doing. */
  ENDING_EXITED,
  ENDING_SIGNALED,
  ENDING_CPU_LIMIT,
  ENDING_WALL_LIMIT,
  ENDING_MEMORY_LIMIT,
  ENDING_OUTPUT_LIMIT,
  /* Not the program's. */
  ENDING_STARVED,
  ENDING_HOST_KILL,
  ENDING_NO_LAUNCH,
  ENDING_CANCELLED,
};

/* How many processes the host has ever killed for lack of memory. */
int64_t host_oom_kills(void);

/* The limit that the last reading of the meter has passed, or ENDING_NONE. */
enum ending ending_by_limit(const struct run *run);

/* For a box that is over without having been stopped. */
enum ending ending_by_itself(const struct run *run);

void ending_report(const struct run *run, enum ending ending);
