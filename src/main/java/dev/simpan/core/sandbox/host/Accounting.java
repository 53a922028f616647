package dev.simpan.core.sandbox.host;

/** What counts a box's time and holds its memory limit on this host. */
public enum Accounting {
  CGROUP_V2,
  CGROUP_V1,
  /** Resource limits, and a look at the box's processes every few milliseconds. */
  POLLING
}
