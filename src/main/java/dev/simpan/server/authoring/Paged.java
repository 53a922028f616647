package dev.simpan.server.authoring;

import dev.simpan.server.catalog.PageRange;
import java.util.List;

/** One page of a table's rows. */
public record Paged<T>(List<T> rows, PageRange range) {
  public static <T> Paged<T> of(List<T> all, int page, int size) {
    var range = PageRange.of(page, size, all.size());
    return new Paged<>(range.slice(all), range);
  }
}
