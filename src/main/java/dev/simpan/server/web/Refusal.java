package dev.simpan.server.web;

import dev.simpan.core.text.Message;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** A request that is not carried out, with a reason that the person can act on. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final long BUSY_RETRY_SECONDS = 5;

  private final Response.Status status;
  private final transient Message reason;
  private final @Nullable Long retrySeconds;

  public Refusal(Response.Status status, String key, Object... arguments) {
    this(status, Message.of(key, arguments), null);
  }

  private Refusal(Response.Status status, Message reason, @Nullable Long retrySeconds) {
    super(reason.key(), null, false, false);
    this.status = status;
    this.reason = reason;
    this.retrySeconds = retrySeconds;
  }

  public static Refusal invalid(String key, Object... arguments) {
    return new Refusal(Response.Status.BAD_REQUEST, key, arguments);
  }

  public static Refusal invalid(Message reason) {
    return new Refusal(Response.Status.BAD_REQUEST, reason, null);
  }

  /** For what the person may know of, but not do. */
  public static Refusal forbidden(String key, Object... arguments) {
    return new Refusal(Response.Status.FORBIDDEN, key, arguments);
  }

  public static Refusal conflict(String key, Object... arguments) {
    return new Refusal(Response.Status.CONFLICT, key, arguments);
  }

  /** Also for what exists but is another's, so that the answer does not tell the two apart. */
  public static Refusal notFound(String key, Object... arguments) {
    return new Refusal(Response.Status.NOT_FOUND, key, arguments);
  }

  public static Refusal tooLarge(String key, Object... arguments) {
    return new Refusal(Response.Status.REQUEST_ENTITY_TOO_LARGE, key, arguments);
  }

  /** A request that may be sent again after so many seconds. */
  public static Refusal tooMany(long retrySeconds, String key, Object... arguments) {
    return new Refusal(Response.Status.TOO_MANY_REQUESTS, Message.of(key, arguments), retrySeconds);
  }

  /** For a request that finds no room to wait. */
  public static Refusal busy() {
    return new Refusal(
        Response.Status.SERVICE_UNAVAILABLE, Message.of("web.busy"), BUSY_RETRY_SECONDS);
  }

  /** The status and headers of the answer, which still needs its body. */
  Response.ResponseBuilder answer() {
    return Response.status(status).header(HttpHeaders.RETRY_AFTER, retrySeconds);
  }

  public Response.Status status() {
    return status;
  }

  public Message reason() {
    return reason;
  }
}
