package dev.simpan.server.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.simpan.server.database.Outage;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.Response.Status;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;

/** Answers a failed request: with RFC 9457 JSON for the API, and with a page otherwise. */
@Provider
@ApplicationScoped
public class ErrorResponses implements ExceptionMapper<Throwable> {
  private static final Logger LOG = Logger.getLogger(ErrorResponses.class);

  private final RequestContext context;
  private final Pages pages;

  ErrorResponses(RequestContext context, Pages pages) {
    this.context = context;
    this.pages = pages;
  }

  /** An RFC 9457 problem. */
  public record ProblemDetails(String type, String title, int status, String detail) {}

  @Override
  public Response toResponse(Throwable failure) {
    Refusal refusal = asRefusal(failure);
    Status status = refusal.status();
    if (context.api()) {
      String detail = context.uiLanguage().say(refusal.reason());
      return refusal
          .answer()
          .type("application/problem+json")
          .header(HttpHeaders.WWW_AUTHENTICATE, status == Status.UNAUTHORIZED ? "Bearer" : null)
          .entity(
              new ProblemDetails(
                  "about:blank", status.getReasonPhrase(), status.getStatusCode(), detail))
          .build();
    }
    if (status == Status.UNAUTHORIZED) {
      return Redirect.toSignIn(context.here());
    }
    return pages.of(WebTemplates.error(status.getStatusCode())).refuse(refusal);
  }

  private static Refusal asRefusal(Throwable failure) {
    Refusal refusal = ExceptionUtils.throwableOfType(failure, Refusal.class);
    if (refusal != null) {
      return refusal;
    }
    if (failure instanceof WebApplicationException web && web.getResponse().getStatus() < 500) {
      var status = Status.fromStatusCode(web.getResponse().getStatus());
      return switch (requireNonNullElse(status, Status.BAD_REQUEST)) {
        case NOT_FOUND -> Refusal.notFound("web.not-found");
        case METHOD_NOT_ALLOWED -> new Refusal(status, "web.wrong-method");
        case UNSUPPORTED_MEDIA_TYPE, NOT_ACCEPTABLE -> new Refusal(status, "web.wrong-type");
        default -> Refusal.invalid("web.malformed");
      };
    }
    if (failure instanceof JsonProcessingException) {
      return Refusal.invalid("web.malformed");
    }
    if (Outage.caused(failure)) {
      LOG.warn("A request met an outage: " + ExceptionUtils.getRootCauseMessage(failure));
      return new Refusal(Status.SERVICE_UNAVAILABLE, "web.database-fault");
    }
    LOG.error("A request failed", failure);
    return new Refusal(Status.INTERNAL_SERVER_ERROR, "web.fault");
  }

  /** RESTEasy has its own mapper for bad JSON, which only one as specific can replace. */
  @Provider
  @ApplicationScoped
  public static class BadJson implements ExceptionMapper<JsonProcessingException> {
    private final ErrorResponses responses;

    BadJson(ErrorResponses responses) {
      this.responses = responses;
    }

    @Override
    public Response toResponse(JsonProcessingException failure) {
      return responses.toResponse(failure);
    }
  }
}
