package dev.simpan.core.problem.score;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** How the points of a group's members become the group's. */
public enum Aggregation {
  /** The group's full points if every member is accepted, and otherwise none. */
  ALL,
  SUM,
  MIN,
  MAX;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Also by the format's word for {@link #ALL}. */
  public static Optional<Aggregation> named(String word) {
    String plain = word.strip().toLowerCase(Locale.ROOT).replace("pass-fail", "all");
    return Stream.of(values()).filter(each -> each.word().equals(plain)).findAny();
  }

  /** Of no members, 0. Under {@link #ALL}, of members that were all accepted. */
  public double of(DoubleStream points) {
    return switch (this) {
      case ALL, SUM -> points.sum();
      case MIN -> points.min().orElse(0);
      case MAX -> points.max().orElse(0);
    };
  }
}
