package dev.simpan.server.editor.jobs;

import dev.simpan.server.stored.StoredMessage;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the search for stronger tests has found, for each wrong program so far. */
public record StoredOffers(List<Searched> suspects) {
  /**
   * @param submission its id, or 0 for one of the problem's own solutions
   * @param input the hash of an input that catches it, unless a test does or none was found
   * @param start of that input
   */
  public record Searched(
      String name, long submission, StoredMessage outcome, @Nullable String input, String start) {}

  /** The hashes of the inputs that are offered. */
  public List<String> inputs() {
    return suspects.stream()
        .flatMap(suspect -> Stream.ofNullable(suspect.input()))
        .distinct()
        .toList();
  }
}
