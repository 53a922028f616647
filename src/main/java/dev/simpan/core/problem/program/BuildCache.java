package dev.simpan.core.problem.program;

import dev.simpan.core.problem.Sha256;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** Builds equal sources once, however many threads, revisions and folders ask for them. */
final class BuildCache<T> {
  @FunctionalInterface
  interface Build<T> {
    T run() throws ProblemException, IOException, InterruptedException;
  }

  private final Map<String, Lock> locks = new ConcurrentHashMap<>();
  private final Map<String, T> built = new ConcurrentHashMap<>();

  /** A failed build is not remembered, because its cause may have been the judge's. */
  T get(Path sources, Build<T> build) throws ProblemException, IOException, InterruptedException {
    Optional<Path> header = Testlib.headerFor(sources);
    String key =
        Sha256.ofProgram(sources) + (header.isPresent() ? Sha256.ofFile(header.get()) : "");
    Lock lock = locks.computeIfAbsent(key, unused -> new ReentrantLock());
    lock.lockInterruptibly();
    try {
      T value = built.get(key);
      if (value == null) {
        value = build.run();
        built.put(key, value);
      }
      return value;
    } finally {
      lock.unlock();
    }
  }

  void forEach(Consumer<T> action) {
    built.values().forEach(action);
  }
}
