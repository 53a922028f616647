package dev.simpan.server.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.web.Refusal;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The smallest piece of a problem that people edit. Edits to different parts never conflict.
 *
 * @param name a language's code, a path in the package, a test's name or a group's number; else
 *     empty
 */
public record Part(Kind kind, String name) {
  private static final int MAX_NAME_BYTES = 600;
  private static final int MAX_STEP_BYTES = 200;
  private static final Pattern SAFE_PATH =
      Pattern.compile(
          "(?!data/)([^/.\\p{Cntrl}-][^/\\p{Cntrl}]*/){0,19}[^/.\\p{Cntrl}-][^/\\p{Cntrl}]*");

  /** Files that only repeat what other parts say, or that Simpan has made. */
  private static final Pattern DERIVED =
      Pattern.compile(
          "[^/]*\\.(yaml|ini|timelimit)|testlib\\.h|derived/.*|input_validators/accept_all\\.py");

  /** The names are stored, in small letters. */
  public enum Kind {
    TITLE,
    TAGS,
    DIFFICULTY,
    TIME,
    MEMORY,
    OUTPUT,
    COMPARISON,
    TOLERANCE,
    LETTER_CASE,
    /** How an imported checker is called. One that is begun here has none. */
    CONVENTION,
    SCORING,
    GROUP_NAME,
    GROUP_POINTS,
    GROUP_RULE,
    GROUP_REQUIRES,
    /** The path of the input format, once it is confirmed. */
    FORMAT,
    /** The path of the generator. */
    GENERATOR,
    GENERATOR_SIZE,
    HINT_EN,
    HINT_KO,
    /** A program's language, where that is no longer the one that its path tells. */
    LANGUAGE,
    /** The same for the verdict that a solution should get. */
    PROMISE,
    FILE,
    NOTE_EN,
    NOTE_KO,
    INPUT,
    /** A test without one gets the reference's. */
    ANSWER,
    /** Whether a test is a sample, where its name does not tell. */
    SAMPLE,
    /** The number of a test's group. */
    GROUP,
    /** A test's flags for the checker, where they are not those of a new test. */
    FLAGS;

    public Part of(String name) {
      return new Part(this, name);
    }

    /** For a kind of which a problem has one. */
    public Part only() {
      return of("");
    }

    public static Kind hint(UiLanguage uiLanguage) {
      return uiLanguage == UiLanguage.KOREAN ? HINT_KO : HINT_EN;
    }

    public static Kind note(UiLanguage uiLanguage) {
      return uiLanguage == UiLanguage.KOREAN ? NOTE_KO : NOTE_EN;
    }

    public String key() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** From a {@link #key}. */
  public static Part parse(String key) {
    String[] halves = key.split(":", 2);
    return Stream.of(Kind.values())
        .filter(kind -> halves.length == 2 && kind.key().equals(halves[0]))
        .map(kind -> kind.of(halves[1]))
        .findAny()
        .orElseThrow(() -> Refusal.invalid("web.malformed"));
  }

  public static Part statement(UiLanguage uiLanguage) {
    return Kind.FILE.of(PackageLayout.STATEMENT + "/problem." + uiLanguage.code() + ".md");
  }

  public String key() {
    return kind.key() + ":" + name;
  }

  /** Whether a form may make a part of this name. */
  public boolean hasSafeName() {
    boolean fits = SafeText.of(name, MAX_NAME_BYTES).equals(name);
    return fits
        && (kind != Kind.FILE
            || (SAFE_PATH.matcher(name).matches()
                && Stream.of(name.split("/"))
                    .allMatch(step -> step.getBytes(UTF_8).length <= MAX_STEP_BYTES)));
  }

  /** Whether it is that file, or lies below that folder. */
  public boolean isWithin(String path) {
    return name.equals(path) || name.startsWith(path + "/");
  }

  public boolean isOfATest() {
    return kind.compareTo(Kind.INPUT) >= 0;
  }

  /** Whether a person need not be told of it. */
  public boolean isDerived() {
    return kind == Kind.FILE && DERIVED.matcher(name).matches();
  }

  /** Whether learners read it, and no result depends on it. */
  public boolean isPresentation() {
    return switch (kind) {
      case TITLE, TAGS, DIFFICULTY, NOTE_EN, NOTE_KO -> true;
      case FILE -> name.matches("((problem_)?statement|attachments|starters)/.*");
      default -> false;
    };
  }

  /** What a teacher calls it. */
  public Message label() {
    if (kind == Kind.TITLE) {
      return Message.of("part.title-" + (name.equals("ko") ? "ko" : "en"));
    }
    if (kind != Kind.FILE) {
      return Message.of("part." + kind.key(), isOfATest() ? name : programName(name));
    }
    for (UiLanguage uiLanguage : UiLanguage.values()) {
      if (equals(statement(uiLanguage))) {
        return Message.of("part.statement-" + uiLanguage.code());
      }
    }
    String role =
        switch (name.split("/", 2)[0]) {
          case PackageLayout.SUBMISSIONS -> "solution";
          case PackageLayout.OUTPUT_VALIDATOR, PackageLayout.LEGACY_OUTPUT_VALIDATORS -> "checker";
          case PackageLayout.INPUT_VALIDATORS -> "validator";
          case PackageLayout.ATTACHMENTS -> "attachment";
          case PackageLayout.STARTERS -> "starter";
          case "generators" -> "generator-file";
          default ->
              name.endsWith(".format")
                  ? "format-file"
                  : Statements.pictureType(name).isPresent() ? "picture" : "file";
        };
    return Message.of(
        "part." + role,
        switch (role) {
          case "file" -> name;
          case "solution", "checker", "validator", "generator-file" -> programName(name);
          default -> name.substring(name.indexOf('/') + 1);
        });
  }

  /** Without its folder and its ending, which follow its verdict and its language. */
  public static String programName(String path) {
    return EntryNames.fileOf(path).replaceFirst("\\.\\w+$", "");
  }
}
