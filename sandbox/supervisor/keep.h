#pragma once

#include <stdbool.h>
#include <stdint.h>

/*
 * Sends the owner the regular files below `out` in the scratch folder of a box that is over. Links
 * are never followed. False if they hold more than `room` bytes, as sparse or linked files can.
 */
bool keep_files(int scratch, int64_t room);
