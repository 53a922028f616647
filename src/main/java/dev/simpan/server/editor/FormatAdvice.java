package dev.simpan.server.editor;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.format.FormatException;
import dev.simpan.core.format.InputFormat;
import dev.simpan.core.format.infer.FormatInference;
import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.TextDecoder;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.change.PartChange;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.ProblemParts;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes an input format, and tries one on the tests. Neither needs a box. */
@Singleton
public class FormatAdvice {
  /** Of the smallest tests. A revision's check reads them all. */
  private static final int READ_BYTES = 12 << 20;

  private static final int MAX_TEST_BYTES = 4 << 20;
  private static final int MAX_READ_TESTS = 500;
  private static final int MAX_REFUSALS = 10;
  private static final int EXAMPLE_BYTES = 600;
  private static final List<Integer> EXAMPLE_SIZES = List.of(4, 8, 14);

  private final Blobs blobs;
  private final Cache<String, Optional<String>> proposals =
      Caffeine.newBuilder().maximumSize(200).build();

  FormatAdvice(Blobs blobs) {
    this.blobs = blobs;
  }

  /**
   * What a format makes of a problem.
   *
   * @param error in the format's own text, which then does nothing else
   * @param refusals for the first tests that it refuses
   * @param unread how many tests were too large or too many to be tried here
   */
  public record Trial(
      boolean empty,
      @Nullable Message error,
      List<String> examples,
      List<Fault> refusals,
      int refused,
      int read,
      int unread) {}

  /** What the author has written, or else the proposal. */
  EditField field(WorkingCopy copy) {
    Part file = Part.Kind.FILE.of(PartChange.formatFile(copy.parts()));
    return EditField.of(
        copy.parts(),
        file,
        copy.parts().has(file) || copy.hasEngine() ? "" : proposal(copy).orElse(""),
        ProblemParts.MAX_TEXT_BYTES);
  }

  Optional<String> proposal(WorkingCopy copy) {
    Map<String, String> inputs = readable(copy.parts());
    String statement = statement(copy, UiLanguage.KOREAN);
    String key = ProblemParts.hashOf(inputs + " " + copy.parts().samples() + statement);
    Optional<String> known = proposals.getIfPresent(key);
    return known != null ? known : propose(key, inputs, copy.parts(), statement);
  }

  /** In this language, or else in the other. */
  static String statement(WorkingCopy copy, UiLanguage preferred) {
    return Stream.concat(Stream.of(preferred), Stream.of(UiLanguage.values()))
        .map(copy::statement)
        .filter(text -> !text.isBlank())
        .findFirst()
        .orElse("");
  }

  /** One at a time, like a proposal, since each can take a second of a core. */
  synchronized Trial trial(WorkingCopy copy) {
    String text = field(copy).text();
    try {
      return text.isBlank()
          ? new Trial(true, null, List.of(), List.of(), 0, 0, 0)
          : trial(InputFormat.parse(text), copy.parts());
    } catch (FormatException e) {
      return new Trial(
          false,
          e.reason().within("edit.format-error", e.line(), e.column()),
          List.of(),
          List.of(),
          0,
          0,
          0);
    }
  }

  private Trial trial(InputFormat format, ProblemParts parts) {
    var seeds = new SecureRandom();
    List<String> examples =
        EXAMPLE_SIZES.stream()
            .flatMap(size -> format.generate(seeds.nextLong(), size).stream())
            .map(example -> SafeText.of(example, EXAMPLE_BYTES))
            .distinct()
            .toList();
    Map<String, String> inputs = readable(parts);
    var refusals = new ArrayList<Fault>();
    inputs.forEach(
        (test, hash) ->
            format
                .validate(text(hash))
                .ifPresent(
                    broken -> refusals.add(new Fault(test, broken.line(), broken.reason()))));
    return new Trial(
        false,
        null,
        examples,
        refusals.stream().limit(MAX_REFUSALS).toList(),
        refusals.size(),
        inputs.size(),
        parts.tests().size() - inputs.size());
  }

  private synchronized Optional<String> propose(
      String key, Map<String, String> inputs, ProblemParts parts, String statement) {
    return proposals.get(
        key,
        unused -> {
          var samples = new ArrayList<String>();
          var hidden = new ArrayList<String>();
          inputs.forEach((test, hash) -> (parts.isSample(test) ? samples : hidden).add(text(hash)));
          return FormatInference.propose(samples, hidden, statement).map(InputFormat::text);
        });
  }

  /** The hashes of the smallest inputs and of the largest that is not huge, by their tests. */
  private Map<String, String> readable(ProblemParts parts) {
    var hashes = new HashMap<String, String>();
    parts
        .tests()
        .forEach(
            test ->
                Optional.ofNullable(parts.hash(Part.Kind.INPUT.of(test)))
                    .ifPresent(hash -> hashes.put(test, hash)));
    Map<String, Long> sizes = blobs.sizes(hashes.values());
    ToLongFunction<String> size = test -> sizes.getOrDefault(hashes.get(test), Long.MAX_VALUE);
    List<String> bySize =
        hashes.keySet().stream()
            .filter(test -> size.applyAsLong(test) <= MAX_TEST_BYTES)
            .sorted(Comparator.comparingLong(size).thenComparing(test -> test))
            .toList();
    var chosen = new LinkedHashMap<String, String>();
    long bytes = 0;
    for (int index = 0; index < bySize.size(); index++) {
      String test = bySize.get(index);
      bytes += size.applyAsLong(test);
      if ((bytes <= READ_BYTES && index < MAX_READ_TESTS) || index == bySize.size() - 1) {
        chosen.put(test, hashes.get(test));
      }
    }
    return chosen;
  }

  /** As the check will normalise it. */
  private String text(String hash) {
    try {
      return EditField.asTyped(TextDecoder.decode(Files.readAllBytes(blobs.file(hash))))
              .stripTrailing()
          + "\n";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
