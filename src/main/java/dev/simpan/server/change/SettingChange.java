package dev.simpan.server.change;

import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionSettings;
import dev.simpan.server.catalog.Title;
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
    public Optional<RevisionContent> apply(ChangeContext context) {
      return Optional.of(context.base().withSettings(context.base().settings().withLimits(limits)));
    }
  }

  record SetStatement(UiLanguage uiLanguage, String title, String markdown)
      implements SettingChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-statement-" + uiLanguage.code());
    }

    @Override
    public Optional<RevisionContent> apply(ChangeContext context) throws IOException {
      RevisionSettings settings = context.base().settings();
      context.note(
          Statements.preview(markdown, "/", context.base().files()::containsKey).findings());
      UiLanguage other = uiLanguage == UiLanguage.KOREAN ? UiLanguage.ENGLISH : UiLanguage.KOREAN;
      Title old = settings.title();
      boolean borrowed = old.english().equals(old.korean()) && !context.hasStatement(other);
      String path = "statement/problem." + uiLanguage.code() + ".md";
      return Optional.of(
          context
              .base()
              .withSettings(
                  settings.withTitle(
                      borrowed ? new Title(title, title) : old.with(uiLanguage, title)))
              .withStatement(path, context.keep(context.write(markdown))));
    }
  }
}
