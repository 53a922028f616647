package dev.simpan.core.format.infer;

import java.util.ArrayList;
import java.util.List;

/** One field of a layout: its values, and how they stand to earlier fields and to each other. */
final class ObservedField {
  final ObservedValues values = new ObservedValues();
  final ObservedGroups groups = new ObservedGroups();
  final List<FieldLink> links = new ArrayList<>();

  /** Its latest value as an integer. */
  long last;

  boolean isCount;

  /** How the field has compared with an earlier one. */
  static final class FieldLink {
    final ObservedField other;
    final boolean sameLine;
    boolean comparable = true;
    long leastExcess = Long.MAX_VALUE;
    long mostExcess = Long.MIN_VALUE;
    long equal;
    long oneBelow;
    boolean isLength = true;

    /** Whether the edges that end in this field have always joined that many vertices. */
    boolean spanned = true;

    FieldLink(ObservedField other, boolean sameLine) {
      this.other = other;
      this.sameLine = sameLine;
    }

    boolean isUsable() {
      return comparable && other.values.areIntegers();
    }
  }

  void add(String token, long integer, boolean grouped) {
    values.add(token, integer);
    last = integer;
    for (FieldLink link : links) {
      link.isLength &= link.other.last == token.length();
      if (integer == SplitInput.NO_INTEGER || link.other.last == SplitInput.NO_INTEGER) {
        link.comparable = false;
      } else {
        long excess = integer - link.other.last;
        link.leastExcess = Math.min(link.leastExcess, excess);
        link.mostExcess = Math.max(link.mostExcess, excess);
        link.equal += excess == 0 ? 1 : 0;
        link.oneBelow += excess == -1 ? 1 : 0;
      }
    }
    if (grouped) {
      groups.add(token, integer);
    }
  }
}
