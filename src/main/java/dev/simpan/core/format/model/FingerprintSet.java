package dev.simpan.core.format.model;

import java.math.BigDecimal;

/**
 * Values that were seen, at eight bytes each. Single integers are told apart exactly. For anything
 * else, two of a million values collide about once in 30 million inputs.
 */
public final class FingerprintSet {
  private long[] slots = new long[8];
  private int size;
  private boolean hasZero;

  /** Takes one more number or string into a fingerprint, which starts at 0. */
  public static long extend(long fingerprint, Object value) {
    Object plain =
        value instanceof BigDecimal number && number.scale() != 0
            ? number.stripTrailingZeros()
            : value;
    if (plain instanceof BigDecimal number
        && number.scale() <= 0
        && number.precision() - number.scale() <= 18) {
      return extend(fingerprint, number.longValue());
    }
    String text = Bindings.spell(plain);
    long hash = extend(fingerprint, text.length());
    for (int i = 0; i < text.length(); i++) {
      hash = extend(hash, text.charAt(i));
    }
    return hash;
  }

  /** One to one in {@code value}: the steps are those of the SplitMix64 finaliser. */
  public static long extend(long fingerprint, long value) {
    long mixed = fingerprint + value + 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }

  /** The same whichever way round the edge is given. */
  public static long ofEdge(long u, long v) {
    return extend(extend(0, Math.min(u, v)), Math.max(u, v));
  }

  public boolean contains(long fingerprint) {
    return fingerprint == 0 ? hasZero : slots[find(fingerprint)] != 0;
  }

  /** False if it was there already. */
  public boolean add(long fingerprint) {
    if (contains(fingerprint)) {
      return false;
    }
    if (fingerprint == 0) {
      hasZero = true;
      return true;
    }
    slots[find(fingerprint)] = fingerprint;
    if (++size * 2 > slots.length) {
      long[] old = slots;
      slots = new long[old.length * 2];
      for (long kept : old) {
        if (kept != 0) {
          slots[find(kept)] = kept;
        }
      }
    }
    return true;
  }

  private int find(long fingerprint) {
    int mask = slots.length - 1;
    int at = (int) fingerprint & mask;
    while (slots[at] != 0 && slots[at] != fingerprint) {
      at = (at + 1) & mask;
    }
    return at;
  }
}
