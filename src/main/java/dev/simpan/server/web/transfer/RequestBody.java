package dev.simpan.server.web.transfer;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.database.Home;
import dev.simpan.server.web.ClientBudget;
import dev.simpan.server.web.Connections;
import dev.simpan.server.web.Refusal;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.file.AsyncFile;
import io.vertx.core.file.OpenOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One request's body, collected on the event loop as it arrives, and kept until it is closed. */
final class RequestBody implements AutoCloseable {
  /** Enough for signing in and for most programs, which then need no disk here. */
  private static final int MAX_IN_MEMORY = 12 * 1024;

  /** Counted for each body beside its bytes, which bounds how many may be under way. */
  private static final int BASE_SHARE = 1024 * 1024;

  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

  private final Vertx vertx;
  private final HttpServerRequest request;
  private final Home home;
  private final BodyLimit limit;
  private final Buffer start = Buffer.buffer(0);
  private final Promise<Void> arrived = Promise.promise();
  private Home.@Nullable Scratch scratch;
  private @Nullable AsyncFile file;
  private @Nullable Throwable writeFailure;
  private long size;
  private long sizeAtLastCheck;

  RequestBody(RoutingContext routing, Home home, BodyLimit limit) {
    this.vertx = routing.vertx();
    this.request = routing.request();
    this.home = home;
    this.limit = limit;
  }

  /** Ends when the body can be opened, or has failed. Call it on the request's event loop. */
  Future<Void> receive(ClientBudget budget, String client) {
    if (request.isEnded()) {
      return Future.succeededFuture();
    }
    var share = budget.open(client, () -> Connections.abort(request));
    share.resize(BASE_SHARE);
    long timer = vertx.setPeriodic(LONGEST_SILENCE.toMillis(), unused -> abortIfSilent());
    request
        .handler(
            chunk -> {
              take(chunk);
              share.resize(BASE_SHARE + size);
            })
        .endHandler(unused -> arrived.tryComplete())
        .exceptionHandler(closed -> cutShort())
        .resume();
    if (request.response().closed()) {
      cutShort();
    } else if ("100-continue".equalsIgnoreCase(request.getHeader(HttpHeaders.EXPECT))) {
      request.response().writeContinue();
    }
    return arrived
        .future()
        .andThen(
            unused -> {
              vertx.cancelTimer(timer);
              share.close();
            })
        .transform(outcome -> closeFile().compose(unused -> arrived.future()))
        .compose(unused -> requireWhole());
  }

  long size() {
    return size;
  }

  InputStream open() throws IOException {
    return scratch == null
        ? new ByteArrayInputStream(start.getBytes())
        : Files.newInputStream(path());
  }

  @Override
  public void close() throws IOException {
    if (scratch != null) {
      scratch.close();
    }
  }

  private void take(Buffer chunk) {
    if (arrived.future().isComplete()) {
      return;
    }
    size += chunk.length();
    if (size > limit.bytes()) {
      arrived.tryFail(limit.refusal());
    } else if (size <= MAX_IN_MEMORY) {
      start.appendBuffer(chunk);
    } else {
      try {
        append(chunk);
      } catch (IOException | RuntimeException e) {
        arrived.tryFail(e);
      }
    }
  }

  private void append(Buffer chunk) throws IOException {
    if (file == null) {
      scratch = home.newScratch();
      file = vertx.fileSystem().openBlocking(path().toString(), new OpenOptions());
      file.write(start).onFailure(this::writeFailed);
    }
    file.write(chunk).onFailure(this::writeFailed);
    if (file.writeQueueFull()) {
      request.pause();
      file.drainHandler(unused -> request.resume());
    }
  }

  private Future<Void> closeFile() {
    return file == null ? Future.succeededFuture() : file.close();
  }

  private Future<Void> requireWhole() {
    return writeFailure == null ? Future.succeededFuture() : Future.failedFuture(writeFailure);
  }

  /** A write may fail after the last byte has arrived. */
  private void writeFailed(Throwable failure) {
    writeFailure = failure;
    arrived.tryFail(failure);
  }

  private void abortIfSilent() {
    if (size == sizeAtLastCheck) {
      Connections.abort(request);
      cutShort();
    }
    sizeAtLastCheck = size;
  }

  private void cutShort() {
    arrived.tryFail(Refusal.invalid("web.malformed"));
  }

  private Path path() {
    return requireNonNull(scratch).path().resolve("body");
  }
}
