package dev.simpan.server.publishing;

import static dev.simpan.server.stored.JsonFormat.each;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.change.ExampleVerdict;
import dev.simpan.server.stored.JsonFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored form of how a package's example submissions fared. */
record StoredExamples(List<Entry> examples) {
  static final JsonFormat<List<ExampleVerdict>> FORMAT =
      JsonFormat.of(
          1,
          StoredExamples.class,
          verdicts -> new StoredExamples(each(verdicts, Entry::of)),
          stored -> each(stored.examples, Entry::restore));

  record Entry(
      String name, @Nullable Verdict verdict, int timeMs, boolean kept, @Nullable Double score) {
    static Entry of(ExampleVerdict it) {
      return new Entry(it.name(), it.verdict(), it.timeMs(), it.kept(), it.score());
    }

    ExampleVerdict restore() {
      return new ExampleVerdict(name, verdict, timeMs, kept, score);
    }
  }
}
