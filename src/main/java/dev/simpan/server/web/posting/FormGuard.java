package dev.simpan.server.web.posting;

import dev.simpan.server.web.Forms;
import dev.simpan.server.web.RequestContext;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Sees the form of the current request before its route does, and lets it act only once. */
@RequestScoped
public class FormGuard {
  private final RequestContext context;
  private final Forms forms;
  private final RepeatedPosts repeats;
  private final CompletableFuture<Optional<RepeatedPosts.Answer>> outcome =
      new CompletableFuture<>();
  private @Nullable PostedForm posted;

  FormGuard(RequestContext context, Forms forms, RepeatedPosts repeats) {
    this.context = context;
    this.forms = forms;
    this.repeats = repeats;
  }

  /** Empty if the request is to go on to its route. Otherwise, the answer that it has had. */
  public Optional<Response> admit(InputStream body) throws IOException {
    String type = context.api() ? "" : context.header(HttpHeaders.CONTENT_TYPE);
    if (type.startsWith(MediaType.MULTIPART_FORM_DATA)) {
      posted = PostedForm.ofMultipart(context.path(), forms.read(body));
    } else if (type.startsWith(MediaType.APPLICATION_FORM_URLENCODED)) {
      posted = PostedForm.ofUrlEncoded(context.path(), body);
    } else {
      return Optional.empty();
    }
    context.cameFrom(posted.stamp().page());
    return posted
        .fingerprint()
        .flatMap(fingerprint -> repeats.earlier(fingerprint, outcome))
        .map(RepeatedPosts.Answer::again);
  }

  Optional<PostedForm> posted() {
    return Optional.ofNullable(posted);
  }

  void carriedOut(RepeatedPosts.Answer answer) {
    outcome.complete(Optional.of(answer));
  }

  @PreDestroy
  void end() {
    outcome.complete(Optional.empty());
  }
}
