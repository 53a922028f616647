package dev.simpan.server.web.transfer;

import dev.simpan.server.database.Home;
import dev.simpan.server.web.ClientBudget;
import dev.simpan.server.web.Connections;
import dev.simpan.server.web.RequestContext;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.ext.Provider;
import jakarta.ws.rs.ext.WriterInterceptor;
import jakarta.ws.rs.ext.WriterInterceptorContext;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.jboss.resteasy.core.ResteasyContext;
import org.jboss.resteasy.spi.HttpResponse;
import org.jboss.resteasy.spi.ResteasyProviderFactory;

/**
 * Writes each reply out at the server's pace, a large one into a file, and leaves the sending to
 * the event loop. A slow reader then holds no thread and no heap. A {@link File} is sent as it is.
 */
@Provider
@ApplicationScoped
public class ReplySpool implements WriterInterceptor {
  /** About what a socket takes without waiting. */
  private static final int MAX_IN_MEMORY = 64 * 1024;

  private static final long MAX_UNSENT_BYTES = 2L << 30;

  private final ClientBudget budget = new ClientBudget(MAX_UNSENT_BYTES);
  private final CurrentVertxRequest current;
  private final RequestContext context;
  private final Home home;

  ReplySpool(CurrentVertxRequest current, RequestContext context, Home home) {
    this.current = current;
    this.context = context;
    this.home = home;
  }

  @Override
  public void aroundWriteTo(WriterInterceptorContext reply) throws IOException {
    var request = current.getCurrent().request();
    if (reply.getEntity() instanceof File file) {
      sendFile(request, reply, file.toPath());
    } else {
      spool(request, reply);
    }
    // RESTEasy closes this stream, and closing its own would end the reply a second time.
    reply.setOutputStream(OutputStream.nullOutputStream());
  }

  private void spool(HttpServerRequest request, WriterInterceptorContext reply) throws IOException {
    var spool =
        DeferredFileOutputStream.builder()
            .setThreshold(MAX_IN_MEMORY)
            .setDirectory(
                Files.isDirectory(home.scratch())
                    ? home.scratch()
                    : Files.createDirectories(home.scratch()))
            .setPrefix("reply-")
            .get();
    try (spool) {
      reply.setOutputStream(spool);
      reply.proceed();
    } catch (IOException | RuntimeException e) {
      FileUtils.deleteQuietly(spool.getFile());
      throw e;
    }
    if (spool.isInMemory()) {
      withHead(request, reply).end(Buffer.buffer(spool.getData()));
      return;
    }
    var share = budget.open(context.client(), () -> Connections.abort(request));
    share.resize(spool.getByteCount());
    sendFile(request, reply, spool.getPath())
        .onComplete(
            unused -> {
              share.close();
              FileUtils.deleteQuietly(spool.getFile());
            });
  }

  private static Future<Void> sendFile(
      HttpServerRequest request, WriterInterceptorContext reply, Path file) {
    return withHead(request, reply)
        .sendFile(file.toString())
        .onFailure(unsent -> Connections.abort(request));
  }

  private static HttpServerResponse withHead(
      HttpServerRequest request, WriterInterceptorContext reply) {
    var response = request.response();
    response.setStatusCode(ResteasyContext.getRequiredContextData(HttpResponse.class).getStatus());
    var formats = ResteasyProviderFactory.getInstance();
    reply
        .getHeaders()
        .forEach(
            (name, values) ->
                values.forEach(
                    value -> response.headers().add(name, formats.toHeaderString(value))));
    return response;
  }
}
