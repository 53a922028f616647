package dev.simpan.core.problem.foreign;

import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.problem.upload.NamedTests;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a file in a plain folder is, by its name. */
enum PlainFile {
  STATEMENT,
  PICTURE,
  SOLUTION,
  WRONG_SOLUTION,
  CHECKER,
  INTERACTOR,
  TEST,
  TESTS_ZIP,
  OTHER;

  private static final Pattern DOCUMENT =
      Pattern.compile(
          ".*\\.(md|markdown|tex|pdf|html?)|(.*/)?(statement|problem|description|문제|지문)([._ -]?(ko|kr|en|설명))?\\.txt");
  private static final Pattern NOT_FOR_LEARNERS =
      Pattern.compile(
          "solution|(?<![a-z])sol(?![a-z])|analysis|답안|해답|해법|교사용|editorial|tutorial|answer|licen[cs]e|changelog|notes?\\.|풀이|해설|정답");
  private static final Pattern WRONG = Pattern.compile("wrong|오답|(^|[/_-])(wa|tle|bad)([/_.\\d-])");
  private static final Pattern AID =
      Pattern.compile(
          "(^|/)(gen(?!eral|e\\b)|make|mk|val(id|\\.)|brute|slow|naive|stress|start|templ|skeleton)|생성|(gen|generator|maker)\\d*\\.\\w+$");

  static PlainFile of(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    if (DOCUMENT.matcher(lower).matches()) {
      return NOT_FOR_LEARNERS.matcher(lower).find() ? OTHER : STATEMENT;
    }
    if (Statements.pictureType(lower).isPresent()) {
      return PICTURE;
    }
    if (Languages.byFileName(name).isPresent()) {
      return ofProgram(lower);
    }
    return lower.endsWith(".zip") ? TESTS_ZIP : NamedTests.mayBeTest(name) ? TEST : OTHER;
  }

  /** Whether its name says outright what it is, so that it goes before others of its kind. */
  static boolean isPlainlyNamed(String name) {
    return EntryNames.fileOf(name).matches("(?i)(problem|statement|문제|지문|sol|main|answer|정답).*");
  }

  private static PlainFile ofProgram(String name) {
    String file = EntryNames.fileOf(name);
    if (file.matches("(check(er)?|chk|spj|채점기)([._-].*)")) {
      return CHECKER;
    }
    if (file.startsWith("interactor")) {
      return INTERACTOR;
    }
    return WRONG.matcher(name).find()
        ? WRONG_SOLUTION
        : AID.matcher(name).find() ? OTHER : SOLUTION;
  }

  /** Whether it shows that the tests near it are a problem of their own. */
  boolean describes() {
    return this == STATEMENT || this == SOLUTION;
  }
}
