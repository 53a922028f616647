#pragma once

#include "options.h"

/* Process 1 of a box: starts the program under its limits, and outlives everything that it makes. */
int init_main(const struct options *options);
