package dev.simpan.server.editor.jobs;

import dev.simpan.core.text.Message;
import dev.simpan.server.publishing.Draft;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The latest job of one kind.
 *
 * @param result as much of it as is known
 */
public record EditorJob<R>(
    Map<String, String> request,
    Draft.Stage stage,
    @Nullable R result,
    @Nullable Message failure,
    boolean finished) {
  /** A field of its request, or the empty string. */
  public String asked(String field) {
    return request.getOrDefault(field, "");
  }
}
