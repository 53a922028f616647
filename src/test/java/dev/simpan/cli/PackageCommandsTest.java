package dev.simpan.cli;

import static dev.simpan.core.problem.TestPackages.doubling;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.core.explain.Largest;
import dev.simpan.core.language.Source;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.problems.Bundled;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class PackageCommandsTest {
  private record Ended(int code, String out, String err) {}

  @TempDir Path temp;

  private static Ended simpan(Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    int code =
        new CommandLine(new Simpan())
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Ended(code, out.toString(), err.toString());
  }

  private static String said(String key, Object... arguments) {
    return UiLanguage.of(Locale.getDefault()).say(key, arguments);
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(temp.resolve(name), text);
  }

  @Test
  void judgeAcceptsARightSolutionOfABundledProblem() throws IOException {
    var source = file("solution.txt", Bundled.BATTLEFIELD.acceptedSource());
    var ended = simpan("judge", "battlefield", source, "--json");
    assertThat(ended.code()).isZero();
    var json = new ObjectMapper().readTree(ended.out());
    assertThat(json.get("verdict").asText()).isEqualTo("AC");
    assertThat(json.get("tests").get(0).fieldNames())
        .toIterable()
        .containsExactly("number", "verdict", "timeMs", "memoryKiB", "shared");
  }

  @Test
  void judgeShowsASamplesDifferenceAndCannotBeMadeToSteerTheTerminal() throws IOException {
    var ended = simpan("judge", doubling().zipIn(temp), file("a.py", "print('3 \\x1b[2J')"));
    assertThat(ended.code()).isOne();
    assertThat(ended.out())
        .contains("WA", ">    1 | 2", ">    1 | 3 ␛[2J")
        .doesNotContain("\u001B");
  }

  @Test
  @Tag("full")
  void judgePrintsACounterexampleAndTheHintUnlessToldNotTo() throws IOException {
    Path source =
        Bundled.BATTLEFIELD.folder().resolve("submissions/wrong_answer/NoTurnWhenBlocked.java");
    var ended = simpan("judge", "battlefield", source);
    assertThat(ended.code()).isOne();
    assertThat(ended.out())
        .contains(
            said("explain.input") + "\n1\n2 2\n", said("explain.actual"), said("explain.hint", ""));

    var explained =
        new ObjectMapper().readTree(simpan("judge", "battlefield", source, "--json").out());
    assertThat(explained.at("/explanation/mistake/id").asText()).isEqualTo("no-turn-when-blocked");
    assertThat(simpan("judge", "battlefield", source, "--no-explain").out())
        .contains("WA")
        .doesNotContain(said("explain.found"));
  }

  @Test
  @Tag("full")
  void judgeGivesTheLineOfACrashAndTheTimesOfASlowProgram() throws IOException {
    Path problem =
        Largest.asZip(
                Largest.with("simpan.yaml", "input_format: a.format", "a.format", Largest.FORMAT))
            .zipIn(temp);
    var crash = file("a.py", "input()\na = input().split()\nprint(max(int(a[1]), *map(int, a)))");
    var slow =
        file("b.py", "input()\na = list(map(int, input().split()))\nprint([max(a) for _ in a][0])");

    var json = new ObjectMapper().readTree(simpan("judge", problem, crash, "--json").out());

    assertThat(json.at("/explanation/line").asInt()).isEqualTo(3);
    assertThat(simpan("judge", problem, slow).out())
        .contains(said("growth.title"))
        .containsPattern("B > *\\d+ ms \\|#{30}\\|");
  }

  @Test
  void verifySaysWhetherAPackageCanBeExplainedAndWhatItLacks() throws IOException {
    var validated = Largest.with("input_validators/check.py", Largest.VALIDATOR);

    assertThat(simpan("verify", Largest.asZip(Largest.files()).zipIn(temp)).out())
        .contains(said("readiness.not-ready"), said("readiness.no-inputs"));
    assertThat(simpan("verify", Largest.asZip(validated).zipIn(temp)).out())
        .contains(said("readiness.ready"), said("readiness.from-inferred"));
  }

  @Test
  void judgeKeepsAHiddenTestHidden() throws IOException {
    var source = file("a", "print(2 if input() == '1' else 'leak')");
    var ended = simpan("judge", doubling().zipIn(temp), source, "--language", "python");
    assertThat(ended.code()).isOne();
    assertThat(ended.out()).contains("2/3  WA").doesNotContain("leak");
  }

  @Test
  void judgeSaysWhyItCannotJudge() throws IOException {
    var source = file("Main.java", "");
    var huge = file("Huge.java", " ".repeat(Source.MAX_BYTES + 1));
    assertCannotJudge("rpg-extreme", "rpg", source);
    assertCannotJudge("Missing.java", "battlefield", temp.resolve("Missing.java"));
    assertCannotJudge("256 KiB", "battlefield", huge);
    assertCannotJudge("cobol", "battlefield", source, "--language=cobol");
    assertCannotJudge("a.in", doubling().without("data/secret/a.ans").zipIn(temp), source);
  }

  private static void assertCannotJudge(String cause, Object... arguments) {
    var ended = simpan(Stream.concat(Stream.of("judge"), Stream.of(arguments)).toArray());
    assertThat(ended.code()).isEqualTo(2);
    assertThat(ended.out()).isEmpty();
    assertThat(ended.err()).contains(cause);
  }

  @Test
  void verifyPrintsAnErrorBeforeItRunsTheExamples() throws IOException {
    var both = new StringWriter();
    new CommandLine(new Simpan())
        .setOut(new PrintWriter(both))
        .setErr(new PrintWriter(both))
        .execute("verify", doubling().without("data/secret/a.in").folderIn(temp).toString());
    assertThat(both.toString())
        .containsSubsequence("data/secret/a.ans", said("verify.stage-examples"))
        .containsOnlyOnce("data/secret/a.ans");
  }

  @Test
  void verifyExitsWithZeroOnlyForASoundPackage() throws IOException {
    var sound = simpan("verify", doubling().folderIn(temp));
    assertThat(sound.code()).isZero();
    assertThat(sound.out()).containsPattern("ok +AC .* accepted/right.py");
    assertThat(sound.err()).contains(said("intake.stage-checking"));

    var files = doubling().with("submissions/accepted/wrong.py", "print(0)");
    assertThat(simpan("verify", files.folderIn(temp)).code()).isOne();
    var broken = simpan("verify", files.without("data/secret/a.ans").folderIn(temp));
    assertThat(broken.out())
        .containsPattern("FAIL WA .* accepted/wrong.py")
        .contains("data/secret/a.in: " + said("verify.error"));
  }
}
