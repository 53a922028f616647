package dev.simpan.server.web;

import dev.simpan.server.queue.QueueTicket;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The templates that belong to no one feature. */
@CheckedTemplate(basePath = "")
public final class WebTemplates {
  private WebTemplates() {}

  public static native TemplateInstance error(int status);

  public static native TemplateInstance notice(String key);

  public static native TemplateInstance queued(String heading, QueueTicket ticket);

  public static native TemplateInstance unsent(
      long account,
      String action,
      boolean multipart,
      @Nullable Map<String, List<String>> fields,
      List<String> texts);

  // Only other templates include these. Declaring them has them checked too.

  static native TemplateInstance layout();
}
