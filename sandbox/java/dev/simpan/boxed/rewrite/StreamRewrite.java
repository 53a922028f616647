package dev.simpan.boxed.rewrite;

import java.util.Map;

/** Makes reading and printing fast, and changes nothing else. */
final class StreamRewrite extends SourceRewrite {
  StreamRewrite(Typed source) {
    super(
        source,
        Map.of("java.util.Scanner", "FastScanner", "java.lang.System.out", "FastPrinter.OUT"));
  }
}
