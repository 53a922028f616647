package dev.simpan.core.language.toolchain;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.program.IdleWork;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.SandboxException;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps an empty folder for the next program of each language, with boxes like those that the last
 * one ran in. Building a box takes as long as a light test does. On a miss, verdicts are slower and
 * otherwise the same.
 */
public final class SpareFolders implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(SpareFolders.class.getName());
  private static final int MOST_BOXES = 24;

  private record Demand(BoxSpec box, int count) {}

  private record Spare(Demand demand, ProgramFolder folder) {}

  private final Sandbox sandbox;
  private final boolean wanted;
  private final Map<Language, Demand> demands = new ConcurrentHashMap<>();
  private final Set<Language> due = ConcurrentHashMap.newKeySet();
  private final Map<Language, Spare> spares = new ConcurrentHashMap<>();
  private final IdleWork builder = new IdleWork("box-builder", 1);

  /** It is not {@code wanted} in a process that judges once. */
  SpareFolders(Sandbox sandbox, boolean wanted) {
    this.sandbox = sandbox;
    this.wanted = wanted;
  }

  /** For a learner's source. The caller closes it. */
  ProgramFolder take(Language language) throws IOException {
    Spare spare = spares.remove(language);
    if (spare != null) {
      if (spare.folder().isWhole()) {
        return spare.folder();
      }
      spare.folder().close();
    }
    return new ProgramFolder(sandbox);
  }

  /** A program that failed early says nothing of how many tests the next one will run. */
  void expect(Language language, BoxSpec box, int runs) {
    demands.merge(
        language,
        new Demand(box, Math.min(runs, MOST_BOXES)),
        (before, now) -> new Demand(now.box(), Math.max(before.count(), now.count())));
  }

  /** Call it when a program is done with, so that the building waits until the judge is quiet. */
  void replenish(Language language) {
    if (wanted && demands.containsKey(language) && due.add(language)) {
      builder.start(() -> build(language));
    }
  }

  public int boxesFor(Language language) {
    Spare spare = spares.get(language);
    return spare == null ? 0 : spare.demand().count();
  }

  private void build(Language language) throws InterruptedException {
    sandbox.slots().awaitQuiet();
    due.remove(language);
    Demand demand = requireNonNull(demands.get(language));
    Spare standing = spares.get(language);
    if (standing != null && standing.demand().equals(demand)) {
      return;
    }
    Spare surplus = null;
    try {
      surplus = new Spare(demand, new ProgramFolder(sandbox));
      for (int i = 0; i < demand.count(); i++) {
        sandbox.slots().awaitQuiet();
        surplus.folder().buildAhead(demand.box());
      }
      surplus = spares.put(language, surplus);
    } catch (IOException | SandboxException e) {
      LOG.log(builder.failureLevel(), "Boxes could not be built early", e);
    } finally {
      if (surplus != null) {
        surplus.folder().close();
      }
    }
  }

  @Override
  public void close() {
    builder.close();
    spares.values().forEach(spare -> spare.folder().close());
  }
}
