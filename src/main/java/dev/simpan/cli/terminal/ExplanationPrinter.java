package dev.simpan.cli.terminal;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.SideBySide;
import dev.simpan.core.explain.growth.Growth;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints a counterexample and its hint. */
public final class ExplanationPrinter {
  private static final int BAR_WIDTH = 30;
  private static final int MAX_INPUT_LENGTH = 32 * 1024;
  private static final int MAX_LINES = 40;
  private static final int MAX_LINE_BYTES = 200;

  /** As the API gives an explanation. */
  record Json(
      String status,
      @Nullable String input,
      @Nullable String expected,
      @Nullable String actual,
      @Nullable Named mistake,
      @Nullable Integer line,
      List<Timing> growth) {
    record Named(String id, String hint) {}

    record Timing(long inputBytes, int timeMs) {}

    static Json of(Explanation explanation, UiLanguage uiLanguage) {
      Optional<Counterexample> found = Optional.ofNullable(explanation.counterexample());
      return new Json(
          explanation.status().name().toLowerCase(Locale.ROOT),
          found.map(Counterexample::input).orElse(null),
          found.map(Counterexample::expected).orElse(null),
          found.map(Counterexample::actual).orElse(null),
          found
              .map(Counterexample::mistake)
              .map(named -> new Named(named.id(), uiLanguage.say(named.hint())))
              .orElse(null),
          found.map(Counterexample::line).filter(line -> line > 0).orElse(null),
          explanation.growth().points().stream()
              .map(point -> new Timing(point.inputBytes(), point.timeMs()))
              .toList());
    }
  }

  private final Terminal out;

  public ExplanationPrinter(Terminal out) {
    this.out = out;
  }

  public void print(Explanation explanation) {
    out.say(explanation.summary());
    Counterexample found = explanation.counterexample();
    if (found != null) {
      print(found);
    }
    if (!explanation.growth().points().isEmpty()) {
      print(explanation.growth().points(), explanation.growth().limitMs());
      explanation.growth().reading().ifPresent(out::say);
    }
  }

  /**
   * A server tells neither the limit nor the reference's times, so the longest run fills the bar.
   */
  public void printTimes(List<Growth.Point> points) {
    if (!points.isEmpty()) {
      print(
          points, Math.max(1, points.stream().mapToInt(Growth.Point::timeMs).max().orElseThrow()));
    }
  }

  private void print(List<Growth.Point> points, int fullMs) {
    out.print("");
    out.say("growth.title");
    for (Growth.Point point : points) {
      int bar = BAR_WIDTH * Math.min(point.timeMs(), fullMs) / fullMs;
      String reference =
          point.referenceMs() == null
              ? ""
              : out.uiLanguage().say("growth.reference") + " " + point.referenceMs() + " ms";
      out.print(
          "%9d B %s%6d ms |%s%s| %s"
              .formatted(
                  point.inputBytes(),
                  point.overLimit() ? ">" : " ",
                  point.timeMs(),
                  "#".repeat(bar),
                  " ".repeat(BAR_WIDTH - bar),
                  reference)
              .stripTrailing());
    }
  }

  public void print(Counterexample found) {
    // Without indentation, so that it can be copied.
    out.print("");
    out.say("explain.input");
    if (found.input().length() <= MAX_INPUT_LENGTH) {
      out.print(found.input().stripTrailing());
    } else {
      out.print(SafeText.of(found.input(), MAX_LINE_BYTES));
      out.say("explain.input-cut", found.input().length());
    }
    boolean compared = found.verdict() == Verdict.WA;
    var rows = SideBySide.of(found.expected(), compared ? found.actual() : found.expected()).rows();
    side("explain.expected", rows, SideBySide.Row::expected);
    if (compared) {
      side("explain.actual", rows, SideBySide.Row::actual);
    } else {
      out.print("");
      out.print(JudgementPrinter.headline(found.verdict(), out.uiLanguage()));
    }
    found.notes().forEach(out::say);
    hint(found);
  }

  private void side(
      String titleKey,
      List<SideBySide.Row> rows,
      Function<SideBySide.Row, List<SideBySide.Piece>> side) {
    out.print("");
    out.say(titleKey);
    var own = rows.stream().filter(row -> !side.apply(row).isEmpty()).toList();
    if (own.isEmpty()) {
      out.say("explain.no-output");
    }
    int firstDifference = (int) own.stream().takeWhile(row -> !row.differs()).count();
    int from = Math.max(0, Math.min(firstDifference - MAX_LINES / 2, own.size() - MAX_LINES));
    int to = Math.min(own.size(), from + MAX_LINES);
    if (from > 0) {
      out.print(SafeText.ELLIPSIS);
    }
    for (SideBySide.Row row : own.subList(from, to)) {
      String text =
          side.apply(row).stream().map(SideBySide.Piece::text).collect(Collectors.joining());
      out.print((row.differs() ? "! " : "  ") + SafeText.of(text, MAX_LINE_BYTES));
    }
    if (to < own.size()) {
      out.print(SafeText.ELLIPSIS);
    }
  }

  private void hint(Counterexample found) {
    NamedMistake mistake = found.mistake();
    if (mistake == null) {
      return;
    }
    out.print("");
    out.say("explain.hint", out.uiLanguage().say(mistake.hint()));
    Replay replay = found.replay();
    if (replay != null && replay.keyStep() != Replay.NO_KEY_STEP) {
      String event = out.uiLanguage().say(replay.steps().get(replay.keyStep()).event());
      out.say("explain.key-step", replay.keyStep(), event);
    }
  }
}
