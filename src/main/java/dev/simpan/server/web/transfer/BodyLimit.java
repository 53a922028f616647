package dev.simpan.server.web.transfer;

import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.Refusal;
import java.lang.reflect.Method;

/** The largest body that a route takes, and its answer to a larger one. */
record BodyLimit(long bytes, Refusal refusal) {
  static BodyLimit of(Method route) {
    MaxBody max = route.getAnnotation(MaxBody.class);
    int mebibytes = max == null ? 1 : max.mebibytes();
    return new BodyLimit(
        (long) mebibytes << 20,
        Refusal.tooLarge(max == null ? "web.too-large" : max.refusal(), mebibytes));
  }
}
