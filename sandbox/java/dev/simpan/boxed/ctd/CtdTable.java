package dev.simpan.boxed.ctd;

import dev.simpan.boxed.ctd.CtdValue.Small;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A map from any integers, which is as small as an array while they are counted up from zero. */
final class CtdTable<T> {
  private static final int LONGEST_GAP = 4;

  private final List<@Nullable T> dense = new ArrayList<>(2);

  /** An index stays here once it is here, even when the dense part grows past it. */
  private @Nullable NavigableMap<CtdValue, T> sparse;

  @Nullable T get(CtdValue index) {
    int slot = slot(index, dense.size());
    T found = slot < 0 ? null : dense.get(slot);
    return found != null || sparse == null ? found : sparse.get(index);
  }

  void put(CtdValue index, T element) {
    int slot = slot(index, dense.size() + LONGEST_GAP);
    if (slot < 0 || (sparse != null && sparse.containsKey(index))) {
      if (sparse == null) {
        sparse = new TreeMap<>(CtdValue::compare);
      }
      sparse.put(index, element);
      return;
    }
    while (dense.size() <= slot) {
      dense.add(null);
    }
    dense.set(slot, element);
  }

  void forEach(BiConsumer<CtdValue, T> action) {
    for (int i = 0; i < dense.size(); i++) {
      T element = dense.get(i);
      if (element != null) {
        action.accept(new Small(i), element);
      }
    }
    if (sparse != null) {
      sparse.forEach(action);
    }
  }

  private static int slot(CtdValue index, int limit) {
    return index instanceof Small small && small.value() >= 0 && small.value() < limit
        ? (int) small.value()
        : -1;
  }
}
