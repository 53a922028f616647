package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.error;
import static dev.simpan.core.language.TestToolchain.run;
import static dev.simpan.core.language.TestToolchain.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a learner's IDE runs, the judge runs. In each source, RIGHT marks the main to start. */
class JavaEntryPointTest {
  private static Source java(String text) {
    return source(
        "java",
        text.replace("RIGHT", "public static void main(String[] a) { System.out.print(1); }")
            .replace("WRONG", "public static void main(String[] a) { System.out.print(0); }"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package 알고리즘.week3; public class 배틀필드_1873 { RIGHT }",
        "package a.b; import a.b.Game.Tank; public class Game { static class Tank {} Tank t; RIGHT }",
        "package java.practice;\npublic class Game { RIGHT }",
        "class Hidden { static public void main(String... a) { System.out.print(1); } }",
        "enum Key { UP } interface Cell {} record At(int r) {} class Game { RIGHT }",
        "public class Outer { private static class Inner { RIGHT } }",
        "interface Game { RIGHT }",
        "/* public class Old { WRONG } */ class Game { String s = \"public class X {\"; RIGHT }",
        "class Base { RIGHT } class Derived extends Base {}",
        "class Main { WRONG } public class Game { RIGHT } class Solution { WRONG }",
        "class Solution { WRONG } class Main { RIGHT } class Test { WRONG }",
        "package p; class Test { WRONG } class Solution { RIGHT } public class Tank {}",
        "public class Game { public static class Main { WRONG } RIGHT }",
      })
  void startsTheRightMain(String text) {
    assertThat(run(java(text)).printed()).isEqualTo("1");
  }

  @Test
  void theFileNameIsNeverUsed() {
    byte[] bytes = java("public class Game { RIGHT }").bytes();

    assertThat(run(new Source("../내 풀이 (1).txt", Languages.java(), bytes)).printed())
        .isEqualTo("1");
  }

  @Test
  void listsMainsThatNothingDecidesBetween() {
    assertThat(
            error(java("package p; class A { WRONG } class B { static class C { WRONG } }"))
                .hints())
        .containsExactly(Message.of("compile.several-mains", "A, B.C"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Solution { public int solution(int n) { return n; } }",
        "class Main { public static int main(String[] a) { return 0; } }",
        "class Main { private static void main(String[] a) {} }",
        "// only a comment",
      })
  void saysWhenThereIsNoMain(String text) {
    assertThat(error(java(text)).hints())
        .extracting(Message::key)
        .containsExactly("compile.no-main");
  }

  @Test
  void lookingForMainRunsNoneOfTheProgram() {
    Source exits = java("class Main { static { if (true) System.exit(7); } RIGHT }");

    assertThat(run(exits).result().details().exitCode()).isEqualTo(7);
  }
}
