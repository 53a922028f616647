#include "options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "system.h"

static _Noreturn void refuse(const char *argument) {
  errno = EINVAL;
  fail("option %s", argument);
}

static const char *text(char **arguments, const char *key) {
  size_t length = strlen(key);
  for (; strcmp(*arguments, "--") != 0; arguments++) {
    if (strncmp(*arguments, key, length) == 0 && (*arguments)[length] == '=') {
      return *arguments + length + 1;
    }
  }
  return NULL;
}

static int64_t number(char **arguments, const char *key) {
  const char *value = text(arguments, key);
  if (!value) {
    return 0;
  }
  char *end;
  int64_t parsed = strtoll(value, &end, 10);
  if (*end || end == value || parsed < 0) {
    refuse(key);
  }
  return parsed;
}

static enum mode mode(char **arguments) {
  static const char *const NAMES[] = {
      [MODE_PLAIN] = "PLAIN", [MODE_HANDSHAKE] = "HANDSHAKE", [MODE_SERVICE] = "SERVICE"};
  const char *value = text(arguments, "mode");
  for (size_t i = 0; value && i < COUNT(NAMES); i++) {
    if (strcmp(value, NAMES[i]) == 0) {
      return i;
    }
  }
  refuse("mode");
}

struct options options_parse(char **arguments) {
  char **separator = arguments;
  while (*separator && strcmp(*separator, "--") != 0) {
    separator++;
  }
  if (!separator[0] || !separator[1]) {
    refuse("-- COMMAND");
  }
  return (struct options){
      .mode = mode(arguments),
      .memory = number(arguments, "memory"),
      .tasks = number(arguments, "tasks"),
      .stack = number(arguments, "stack"),
      .scratch = number(arguments, "scratch"),
      .user = number(arguments, "user"),
      .interactor = number(arguments, "interactor"),
      .peer = number(arguments, "peer"),
      .recorded = number(arguments, "recorded"),
      .cgroup2 = text(arguments, "cgroup2"),
      .cgroup_memory = text(arguments, "cgroup-memory"),
      .cgroup_cpu = text(arguments, "cgroup-cpu"),
      .cgroup_pids = text(arguments, "cgroup-pids"),
      .command = separator + 1,
  };
}
