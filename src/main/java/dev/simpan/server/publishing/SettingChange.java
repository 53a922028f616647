package dev.simpan.server.publishing;

import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.Tongue;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Profile;
import java.io.IOException;
import java.util.Optional;

/** A change that leaves the tests as they are. */
public sealed interface SettingChange extends Change {
  record SetLimits(Limits limits) implements SettingChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-limits", limits.timeMs(), limits.memoryMiB());
    }

    @Override
    public Optional<Content> apply(Workbench bench) {
      return Optional.of(bench.base().withProfile(bench.base().profile().withLimits(limits)));
    }
  }

  record SetStatement(Tongue tongue, String title, String markdown) implements SettingChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-statement-" + tongue.code());
    }

    @Override
    public Optional<Content> apply(Workbench bench) throws IOException {
      Profile profile = bench.base().profile();
      bench.note(Statements.preview(markdown, "/").findings());
      String path = "statement/problem." + tongue.code() + ".md";
      return Optional.of(
          bench
              .base()
              .withProfile(profile.withTitle(profile.title().with(tongue, title)))
              .withFile(path, bench.keep(bench.write(markdown))));
    }
  }

  record SetVisible(boolean visible) implements SettingChange {
    @Override
    public Message summary() {
      return Message.of(visible ? "revision.change-shown" : "revision.change-hidden");
    }

    @Override
    public Optional<Content> apply(Workbench bench) {
      return Optional.of(bench.base().withProfile(bench.base().profile().withVisible(visible)));
    }
  }

  record SetExplained(boolean explained) implements SettingChange {
    @Override
    public Message summary() {
      return Message.of(explained ? "revision.change-explained" : "revision.change-unexplained");
    }

    @Override
    public Optional<Content> apply(Workbench bench) {
      return Optional.of(bench.base().withProfile(bench.base().profile().withExplained(explained)));
    }
  }
}
