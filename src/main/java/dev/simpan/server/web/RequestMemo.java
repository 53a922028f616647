package dev.simpan.server.web;

import static java.util.Objects.requireNonNull;

import io.quarkus.arc.Arc;
import io.quarkus.arc.Unremovable;
import jakarta.enterprise.context.RequestScoped;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps an answer for the rest of a request, since one page asks the same of the access rules many
 * times.
 */
@RequestScoped
@Unremovable
public class RequestMemo {
  private final Map<Object, Object> answers = new ConcurrentHashMap<>();

  /** Outside a request, as in a stream's later looks, the question is asked each time. */
  public static <T> T once(List<?> question, Supplier<T> answer) {
    var beans = Arc.container();
    return beans == null || !beans.requestContext().isActive()
        ? answer.get()
        : beans.instance(RequestMemo.class).get().recall(question, answer);
  }

  @SuppressWarnings("unchecked") // Each question is asked in one place, with one type of answer.
  <T> T recall(List<?> question, Supplier<T> answer) {
    Object known = answers.get(question);
    if (known == null) {
      known = requireNonNull(answer.get());
      answers.put(question, known);
    }
    return (T) known;
  }
}
