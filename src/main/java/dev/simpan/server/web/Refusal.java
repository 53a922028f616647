package dev.simpan.server.web;

import dev.simpan.core.text.Message;
import jakarta.ws.rs.core.Response;

/** A request that is not carried out, with a reason that the person can act on. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Response.Status status;
  private final transient Message reason;

  public Refusal(Response.Status status, String key, Object... arguments) {
    super(key, null, false, false);
    this.status = status;
    this.reason = Message.of(key, arguments);
  }

  public static Refusal invalid(String key, Object... arguments) {
    return new Refusal(Response.Status.BAD_REQUEST, key, arguments);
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

  public Response.Status status() {
    return status;
  }

  public Message reason() {
    return reason;
  }
}
