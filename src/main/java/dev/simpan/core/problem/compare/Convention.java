package dev.simpan.core.problem.compare;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How a checker or an interactor is called, and how it answers. docs/imports.md has a table. */
public enum Convention {
  ICPC,
  TESTLIB,
  /** Points up to 1 are a share of the test's, and more are a percentage. */
  HYDRO_TESTLIB,
  /** As ICPC, but {@code score.txt} counts only after a rejection. */
  HYDRO_KATTIS,
  HUSTOJ,
  QDUOJ,
  LEMON,
  SYZOJ;

  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Optional<Convention> named(String word) {
    return Stream.of(values()).filter(each -> each.word().equalsIgnoreCase(word.strip())).findAny();
  }

  public int acceptingCode() {
    return this == ICPC || this == HYDRO_KATTIS ? 42 : 0;
  }

  public boolean canInteract() {
    return this == ICPC || this == TESTLIB || this == HYDRO_TESTLIB;
  }
}
