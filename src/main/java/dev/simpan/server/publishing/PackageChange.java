package dev.simpan.server.publishing;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.load.PackageDraft;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.Tongue;
import dev.simpan.server.catalog.Content;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A whole package, which makes a problem or takes the place of all that it had. */
public sealed interface PackageChange extends Change {
  /**
   * A package that ships with Simpan. Its uploads are its files, named by their paths.
   *
   * @param fingerprint equal for equal files
   */
  record Bundle(String fingerprint) implements PackageChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-bundle");
    }

    @Override
    public Optional<Content> apply(Workbench bench) throws IOException, InterruptedException {
      var loaded =
          bench
              .referee()
              .loader()
              .load(bench.uploadsAsFolder(), bench.newFolder(), bench.progress());
      return bench.adopt(loaded.problem(), loaded.findings());
    }
  }

  /** An uploaded zip. */
  record Import(String fileName) implements PackageChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-import", fileName);
    }

    @Override
    public Optional<Content> apply(Workbench bench) throws IOException, InterruptedException {
      Path zip = bench.uploads().get(0).path();
      return bench.adopt(
          bench.referee().verifier().verifyUpToErrors(zip, bench.newFolder(), bench.progress()));
    }
  }

  /** A problem that was written in the browser. Its uploads are its hidden inputs. */
  record Compose(
      Tongue tongue,
      String title,
      String markdown,
      Limits limits,
      String language,
      String solution,
      String sample)
      implements PackageChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-compose");
    }

    @Override
    public Optional<Content> apply(Workbench bench) throws IOException, InterruptedException {
      var source = Source.of(Languages.byId(language).orElseThrow(), solution);
      var draft =
          new PackageDraft(
              title, tongue, markdown, limits, source, bench.write(sample), bench.uploads());
      return bench.adopt(
          bench.referee().verifier().build(draft, bench.newFolder(), bench.progress()));
    }
  }
}
