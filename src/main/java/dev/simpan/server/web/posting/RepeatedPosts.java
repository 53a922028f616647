package dev.simpan.server.web.posting;

import static java.util.stream.Collectors.toUnmodifiableMap;

import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentMap;

/**
 * Remembers the redirects with which posts were carried out, so that a double click or a resent
 * post gets the first one's answer and does nothing. A browser drops the first answer when it sends
 * the second post, so the cookies are repeated too. They are secrets, and so stay in memory.
 */
@Singleton
class RepeatedPosts {
  /** Each is a few short headers, of at most 5 KiB together. */
  private static final int MAX_REMEMBERED = 5_000;

  private final ConcurrentMap<String, CompletableFuture<Optional<Answer>>> answers =
      Caffeine.newBuilder()
          .maximumSize(MAX_REMEMBERED)
          .expireAfterWrite(Duration.ofMinutes(30))
          .<String, CompletableFuture<Optional<Answer>>>build()
          .asMap();

  /** The headers of a redirect. */
  record Answer(Map<String, List<String>> headers) {
    static Answer of(ContainerResponseContext redirect) {
      return new Answer(
          redirect.getStringHeaders().entrySet().stream()
              .collect(toUnmodifiableMap(Map.Entry::getKey, h -> List.copyOf(h.getValue()))));
    }

    Response again() {
      var answer = Response.status(Response.Status.SEE_OTHER);
      headers.forEach((name, values) -> values.forEach(value -> answer.header(name, value)));
      return answer.build();
    }
  }

  /**
   * The answer to the same post, waited for if that is still under way. If there is none, this post
   * is to be carried out, and the caller must complete {@code outcome}: empty unless it was.
   */
  Optional<Answer> earlier(String fingerprint, CompletableFuture<Optional<Answer>> outcome) {
    for (var first = answers.putIfAbsent(fingerprint, outcome);
        first != null;
        first = answers.putIfAbsent(fingerprint, outcome)) {
      if (first.join().isPresent()) {
        return first.join();
      }
      answers.remove(fingerprint, first);
    }
    var unused =
        outcome.thenAccept(
            answer -> {
              if (answer.isEmpty()) {
                answers.remove(fingerprint, outcome);
              }
            });
    return Optional.empty();
  }
}
