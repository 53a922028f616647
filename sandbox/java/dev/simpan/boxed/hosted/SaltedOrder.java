package dev.simpan.boxed.hosted;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Wraps what {@code Set.of} and {@code Map.of} give. Their order is drawn once for each JVM, so one
 * lucky draw would pass every test. Looking a key up is harmless; a run that walks one is marked.
 */
public final class SaltedOrder {
  private SaltedOrder() {}

  public static <E> Set<E> watch(Set<E> set) {
    return Collections.unmodifiableSet(
        new AbstractSet<E>() {
          @Override
          public int size() {
            return set.size();
          }

          @Override
          public boolean contains(Object element) {
            return set.contains(element);
          }

          @Override
          public Iterator<E> iterator() {
            HostedRun.current().differs();
            return set.iterator();
          }
        });
  }

  public static <K, V> Map<K, V> watch(Map<K, V> map) {
    return Collections.unmodifiableMap(
        new AbstractMap<K, V>() {
          @Override
          public boolean containsKey(Object key) {
            return map.containsKey(key);
          }

          @Override
          public @Nullable V get(Object key) {
            return map.get(key);
          }

          @Override
          public Set<Entry<K, V>> entrySet() {
            return watch(map.entrySet());
          }
        });
  }
}
