package dev.simpan.server.parts;

import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.edit.OutputRule;
import dev.simpan.core.problem.edit.PackageChoices;
import dev.simpan.core.problem.edit.ScoringChoice;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.PlainJson;
import dev.simpan.server.parts.Part.Kind;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Takes a revision apart. {@link PartAssembly} does the reverse. */
@Singleton
public class PartsReader {
  /** The value of a part that only says yes. */
  public static final String YES = "yes";

  private final PackageCache packages;
  private final Blobs blobs;

  PartsReader(PackageCache packages, Blobs blobs) {
    this.packages = packages;
    this.blobs = blobs;
  }

  /** With no content, the parts that a new problem begins with. */
  public ProblemParts of(Optional<RevisionContent> content) {
    var parts = new ProblemParts(blobs);
    Limits limits = content.map(found -> found.settings().limits()).orElse(LimitField.USUAL);
    for (LimitField field : LimitField.values()) {
      parts.putText(field.part(), Integer.toString(field.in(limits)));
    }
    parts.putText(Kind.COMPARISON.only(), wordOf(OutputRule.Way.TOKENS));
    parts.putText(Kind.SCORING.only(), wordOf(ScoringChoice.Mode.NONE));
    content.ifPresent(found -> read(found, definition(found), parts));
    return parts;
  }

  public static String wordOf(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }

  private static void read(RevisionContent content, ProblemPackage definition, ProblemParts parts) {
    readTitles(content.settings().title(), definition, parts);
    readChoices(PackageChoices.of(definition), parts);
    if (definition.checking() instanceof OutputCheck.Custom custom
        && custom.convention() != Convention.ICPC) {
      parts.putText(Kind.CONVENTION.only(), custom.convention().word());
    }
    content.files().forEach((path, hash) -> parts.put(Kind.FILE.of(path), hash));
    List<String> usualFlags =
        new TestSettings(definition, new FaultLog()).checkerArguments(TestSettings.NEW_TEST);
    int number = 0;
    for (RevisionTest test : content.tests()) {
      String name = test.name();
      parts.put(Kind.INPUT.of(name), test.input());
      parts.put(Kind.ANSWER.of(name), test.answer());
      if (test.sample() != ProblemParts.isNamedAsASample(name)) {
        parts.putText(Kind.SAMPLE.of(name), YES);
      }
      if (!test.checkerArguments().equals(usualFlags)) {
        parts.putText(Kind.FLAGS.of(name), PlainJson.write(test.checkerArguments()));
      }
      if (test.sample()) {
        readNotes(name, ++number, parts);
      }
    }
    ScoringParts.put(definition.scoring(), parts.hiddenTests(), parts);
  }

  /** A language that only borrows the other's title has none, so it follows a new one. */
  private static void readTitles(Title title, ProblemPackage definition, ProblemParts parts) {
    boolean same = title.english().equals(title.korean());
    boolean english = definition.statements().containsKey(UiLanguage.ENGLISH.code());
    boolean korean = definition.statements().containsKey(UiLanguage.KOREAN.code());
    parts.putText(Kind.TITLE.of(UiLanguage.KOREAN.code()), same && !korean ? "" : title.korean());
    parts.putText(
        Kind.TITLE.of(UiLanguage.ENGLISH.code()),
        same && korean && !english ? "" : title.english());
  }

  private static void readChoices(PackageChoices choices, ProblemParts parts) {
    int difficulty = choices.labels().difficulty();
    parts.putText(Kind.TAGS.only(), String.join(", ", choices.labels().tags()));
    parts.putText(Kind.DIFFICULTY.only(), difficulty == 0 ? "" : Integer.toString(difficulty));
    parts.putText(Kind.COMPARISON.only(), wordOf(choices.rule().way()));
    parts.putText(Kind.TOLERANCE.only(), choices.rule().tolerance());
    parts.putText(Kind.LETTER_CASE.only(), choices.rule().caseSensitive() ? YES : "");
    parts.putText(Kind.FORMAT.only(), choices.format());
    parts.putText(Kind.GENERATOR.only(), choices.generator());
    if (choices.generatorSize() != PackageChoices.USUAL_GENERATOR_SIZE) {
      parts.putText(Kind.GENERATOR_SIZE.only(), Integer.toString(choices.generatorSize()));
    }
    choices
        .hints()
        .forEach(
            (program, hint) -> {
              parts.putText(Kind.HINT_EN.of(program), hint.english());
              parts.putText(Kind.HINT_KO.of(program), hint.korean());
            });
  }

  /** A package numbers its notes. As parts they go by name, and so stay with their samples. */
  private static void readNotes(String sample, int number, ProblemParts parts) {
    for (UiLanguage uiLanguage : UiLanguage.values()) {
      Part file = Kind.FILE.of(PackageLayout.sampleNote(number, uiLanguage));
      parts.put(Kind.note(uiLanguage).of(sample), parts.hash(file));
      parts.put(file, null);
    }
  }

  private ProblemPackage definition(RevisionContent content) {
    try {
      return packages.definition(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
