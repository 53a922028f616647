package dev.simpan.server.catalog;

import java.util.List;

/** One numbered page of a list, for the tag that links its pages. */
public record PageRange(int page, int pages, int size, int total) {
  /** A page past either end gives the nearest one. */
  public static PageRange of(int wanted, int size, long total) {
    int pages = (int) Math.max(1, (total + size - 1) / size);
    return new PageRange(Math.max(1, Math.min(wanted, pages)), pages, size, (int) total);
  }

  /** How many items come before this page. */
  public int offset() {
    return (page - 1) * size;
  }

  public <T> List<T> slice(List<T> all) {
    return all.subList(offset(), Math.min(total, offset() + size));
  }
}
