package dev.simpan.server.change;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.foreign.PackageRoot;
import dev.simpan.core.problem.load.PackageDraft;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.RevisionContent;
import java.io.IOException;
import java.nio.file.Files;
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
    public Optional<RevisionContent> apply(ChangeContext context)
        throws IOException, InterruptedException {
      var loaded =
          context
              .core()
              .loader()
              .load(context.uploadsAsFolder(), context.newFolder(), context.progress());
      return context.adopt(loaded.problem(), loaded.findings());
    }
  }

  /** What another problem had published. That needs no check, so it is never applied. */
  record Copy(String slug) implements PackageChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-copy", slug);
    }

    @Override
    public Optional<RevisionContent> apply(ChangeContext context) {
      throw new IllegalStateException("A copy is published as it is made");
    }
  }

  /** An uploaded package of any kind. */
  record Import(String fileName) implements PackageChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-import", fileName);
    }

    @Override
    public Optional<RevisionContent> apply(ChangeContext context)
        throws IOException, InterruptedException {
      // A package that gives no title is named after its file.
      String name = SafeText.of(PackageRoot.stemOf(fileName), 200) + ".zip";
      Path file = Files.move(context.uploads().get(0).path(), context.newFolder().resolve(name));
      return context.adopt(
          context
              .core()
              .verifier()
              .with(context.testlib())
              .verifyUpToErrors(file, context.newFolder(), context.progress()));
    }
  }

  /** A problem that was written in the browser. Its uploads are its hidden inputs. */
  record Compose(
      UiLanguage uiLanguage,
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
    public Optional<RevisionContent> apply(ChangeContext context)
        throws IOException, InterruptedException {
      var source = Source.of(Languages.byId(language).orElseThrow(), solution);
      var draft =
          new PackageDraft(
              title,
              uiLanguage,
              markdown,
              limits,
              source,
              context.write(sample),
              context.uploads());
      return context.adopt(
          context.core().verifier().build(draft, context.newFolder(), context.progress()));
    }
  }
}
