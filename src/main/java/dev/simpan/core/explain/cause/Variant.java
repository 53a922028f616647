package dev.simpan.core.explain.cause;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.program.Instruments;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** A learner's program, changed for one experiment. */
record Variant(String text, Instruments instruments) {
  static Variant of(String text, String... options) {
    return new Variant(text, Instruments.of(List.of(options)));
  }

  /** One of our Python scripts, which runs the learner's source in its own way. */
  static Variant script(String name, String source) {
    return of(resource(name)).withFile("learner.py", source);
  }

  static String resource(String name) {
    return Languages.resource("cause/" + name);
  }

  /** With one of our headers read before the source, which keeps its line numbers. */
  Variant withHeader(String name) {
    return withFile(name, resource(name)).withOptions("-include", "/support/" + name);
  }

  Variant withOptions(String... more) {
    var options = new ArrayList<>(instruments.options());
    options.addAll(List.of(more));
    return new Variant(
        text, new Instruments(instruments.sanitized(), options, instruments.files()));
  }

  Variant withFile(String name, String content) {
    var files = new HashMap<>(instruments.files());
    files.put(name, content);
    return new Variant(
        text, new Instruments(instruments.sanitized(), instruments.options(), files));
  }
}
