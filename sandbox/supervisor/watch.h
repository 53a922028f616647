#pragma once

#include "ending.h"

/*
 * The main loop: obeys the owner, moves bytes and reads the meter. Returns why the box must be
 * stopped, or ENDING_NONE when it is over by itself. `cancel` becomes readable on a signal to stop.
 */
enum ending watch(struct run *run, int cancel);
