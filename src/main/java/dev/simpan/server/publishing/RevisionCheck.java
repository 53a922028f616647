package dev.simpan.server.publishing;

import dev.simpan.core.judge.Referee;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Contents;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Home;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Optional;

/** Applies a revision's change. One error rejects it whole; otherwise its preview follows. */
@Singleton
class RevisionCheck implements Task {
  static final TaskType TYPE = new TaskType("check-revision", Lane.UPKEEP, 40);

  private final Stages stages;
  private final Uploads uploads;
  private final Contents contents;
  private final PackageCache packages;
  private final Blobs blobs;
  private final Home home;

  RevisionCheck(
      Stages stages,
      Uploads uploads,
      Contents contents,
      PackageCache packages,
      Blobs blobs,
      Home home) {
    this.stages = stages;
    this.uploads = uploads;
    this.contents = contents;
    this.packages = packages;
    this.blobs = blobs;
    this.home = home;
  }

  @Override
  public TaskType type() {
    return TYPE;
  }

  @Override
  public Next run(long revisionId, Referee referee) throws IOException, InterruptedException {
    Draft draft = stages.underway(revisionId).filter(found -> !found.checked).orElse(null);
    if (draft == null) {
      return Next.DONE;
    }
    Optional<Content> base = Optional.ofNullable(draft.baseId).map(contents::of);
    try (var scratch = home.newScratch()) {
      var bench =
          new Workbench(
              referee,
              packages,
              blobs,
              base,
              uploads.of(revisionId),
              scratch.path(),
              stages.progressOf(revisionId));
      Optional<Content> content = draft.asked().apply(bench);
      content.ifPresent(changed -> requireBounded(changed, base, bench));
      if (bench.sound()) {
        stages.pass(revisionId, content.orElseThrow(), bench);
      } else {
        stages.reject(revisionId, bench.findings());
      }
    }
    return Next.DONE;
  }

  @Override
  public void giveUp(long revisionId) {
    stages.reject(revisionId, Stages.error("revision.given-up"));
  }

  /** A problem that is over a bound already can still be edited, as long as it does not grow. */
  private static void requireBounded(Content content, Optional<Content> base, Workbench bench) {
    int tests = content.tests().size();
    if (tests > Math.max(Content.MAX_TESTS, base.map(old -> old.tests().size()).orElse(0))) {
      bench.reject("revision.too-many-tests", Content.MAX_TESTS, tests);
    } else if (content.weight()
        > Math.max((long) Content.MAX_MEBIBYTES << 20, base.map(Content::weight).orElse(0L))) {
      bench.reject("revision.too-heavy", Content.MAX_MEBIBYTES);
    }
  }
}
