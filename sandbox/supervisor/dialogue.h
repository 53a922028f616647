/*
 * Joins a program's box to its interactor's. README.md has the design. The interactor's supervisor
 * only lends its pipes, and the program's does all the rest.
 */
#pragma once

#include <poll.h>

#include "streams.h"

/* Bytes on their way from one side to the other. Without a `to` they are dropped. */
struct lane {
  int from, to;
  char speaker; /* as a .interaction file marks its lines */
  size_t start, end;
  char bytes[16 * 1024];
};

enum { LANE_SAID, LANE_HEARD, LANES, DIALOGUE_WATCHED = LANES + 1 };

struct dialogue {
  bool active, recorded;
  int peer_proc;
  int to_peer, from_peer;
  int unread; /* the other end of `to_peer` */
  struct lane lanes[LANES];
  bool peer_ended; /* and so without having been told of the program's end */
  char speaker;    /* of the recorded line that has not ended, or 0 */
  size_t recorded_bytes;
};

/* For the interactor's supervisor, once its box is built, and at GO. */
void dialogue_lend(struct streams *streams, int proc);
void dialogue_let_go(void);

/* Gives the box its stdin and stdout, if the options name a peer. */
void dialogue_join(struct dialogue *dialogue, const struct options *options,
                   struct streams *streams);

/* Fills DIALOGUE_WATCHED entries for poll(), and acts on what it found. */
void dialogue_watch(const struct dialogue *dialogue, struct pollfd *watched);
void dialogue_step(struct dialogue *dialogue, const struct pollfd *watched);

/* Whether the program has the interactor to wait for. */
bool dialogue_is_peers_turn(const struct dialogue *dialogue);

/* Once the program is dead: returns when the interactor has ended, or can only wait for more. */
void dialogue_settle(struct dialogue *dialogue, int cancel);

/* Ends the interactor's input, and returns when it has ended too. */
void dialogue_hang_up(struct dialogue *dialogue, int cancel);
