package dev.simpan.server.publishing;

import dev.simpan.server.stored.JsonFormat;
import dev.simpan.server.stored.StoredMessage;

/** The stored form of a draft's progress. */
record StoredStage(StoredMessage name, long done, long total) {
  static final JsonFormat<Draft.Stage> FORMAT =
      JsonFormat.of(
          1,
          StoredStage.class,
          it -> new StoredStage(StoredMessage.of(it.name()), it.done(), it.total()),
          it -> new Draft.Stage(it.name.restore(), it.done, it.total));
}
