#include "keep.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "channel.h"

enum { LONGEST_PATH = 1024 };

static void send_file(int file, const char *path, int64_t *room) {
  struct stat status;
  if (fstat(file, &status) < 0 || (*room -= status.st_size) < 0) {
    return;
  }
  char bytes[FRAME_CAPACITY];
  char mark = status.st_mode & S_IXUSR ? 'x' : '-';
  channel_send(FRAME_FILE, bytes, snprintf(bytes, sizeof bytes, "%c%s", mark, path));
  for (ssize_t got; (got = read(file, bytes, sizeof bytes)) > 0;) {
    channel_send(FRAME_FILE_DATA, bytes, got);
  }
}

static void send_folder(int parent, const char *name, const char *prefix, int64_t *room) {
  int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  DIR *listing = folder < 0 ? NULL : fdopendir(folder);
  if (!listing) {
    return;
  }
  for (struct dirent *entry; *room >= 0 && (entry = readdir(listing));) {
    const char *child = entry->d_name;
    bool is_folder = entry->d_type == DT_DIR;
    char path[LONGEST_PATH];
    if (snprintf(path, sizeof path, "%s%s%s", prefix, child, is_folder ? "/" : "") >= LONGEST_PATH) {
      *room = -1;
    } else if (is_folder && strcmp(child, ".") != 0 && strcmp(child, "..") != 0) {
      send_folder(folder, child, path, room);
    } else if (entry->d_type == DT_REG) {
      int file = openat(folder, child, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
      if (file >= 0) {
        send_file(file, path, room);
        close(file);
      }
    }
  }
  closedir(listing);
}

bool keep_files(int scratch, int64_t room) {
  send_folder(scratch, "out", "", &room);
  return room >= 0;
}
