package dev.simpan.core.language.hint;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.LiveCode;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what to write, when one program fails through a habit that its language's table knows. */
public final class Hints {
  private static final Pattern START_OF_ERROR =
      Pattern.compile("(?m)^(?=\\S.*?(?:[Ee]rror: |undefined reference))");
  private static final Pattern PLACE = Pattern.compile("Main\\.\\w++:(\\d{1,9}):");
  private static final int MOST_ERRORS_READ = 20;
  private static final int MOST_COMPILE_HINTS = 3;

  /** Enough for every rule to read the largest source a few times, in about a tenth of a second. */
  private static final int READS = 20_000_000;

  private static final Map<String, List<HintRule>> TABLES = new ConcurrentHashMap<>();

  private final List<HintRule> rules;
  private final LiveCode source;

  /** A program runs on many inputs, and mostly ends alike. */
  private final Map<Symptom, Optional<Message>> afterRuns = new ConcurrentHashMap<>();

  public Hints(SourceFiles files) {
    this.rules = files.definition().hints().stream().flatMap(file -> table(file).stream()).toList();
    this.source = files.liveCode();
  }

  Optional<Message> afterRun(Symptom symptom) {
    return afterRuns.computeIfAbsent(symptom, unused -> first(symptom, newMatcher()));
  }

  /** In the order of the errors. One habit often causes many, and is told once. */
  public List<Message> afterCompiling(CompileError error) {
    Stream<Symptom> limits =
        error.hints().stream().map(limit -> new Symptom(Symptom.Kind.CE, limit.key(), 0, ""));
    Stream<Symptom> errors =
        START_OF_ERROR.splitAsStream(error.output()).limit(MOST_ERRORS_READ).map(Hints::symptom);
    HintMatcher matcher = newMatcher();
    var hints = new LinkedHashMap<Message, Message>();
    Stream.concat(limits, errors)
        .flatMap(symptom -> first(symptom, matcher).stream())
        .forEach(hint -> hints.putIfAbsent(withoutLine(hint), hint));
    return hints.values().stream().limit(MOST_COMPILE_HINTS).toList();
  }

  private static List<HintRule> table(String file) {
    return TABLES.computeIfAbsent(file, name -> Languages.read(name, HintRule[].class));
  }

  private static Symptom symptom(String error) {
    Matcher place = PLACE.matcher(error);
    int line = place.lookingAt() ? Integer.parseInt(place.group(1)) : 0;
    return new Symptom(Symptom.Kind.CE, "", line, error);
  }

  /** The line is the first argument of every hint that has one. */
  private static Message withoutLine(Message hint) {
    return new Message(hint.key(), hint.arguments().stream().skip(1).toList());
  }

  private HintMatcher newMatcher() {
    return new HintMatcher(source, new MatchBudget(READS));
  }

  private Optional<Message> first(Symptom symptom, HintMatcher matcher) {
    try {
      return rules.stream().flatMap(rule -> matcher.match(rule, symptom).stream()).findFirst();
    } catch (MatchBudget.SpentException | StackOverflowError tooHard) {
      // The verdict stands without a hint.
      return Optional.empty();
    }
  }
}
