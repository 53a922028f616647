package dev.simpan.core.problem.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads one reply of the engine host. An engine can forge any reply, so its size is bounded. */
final class EngineReplyReader {
  static final int MAX_FILE_BYTES = 256 << 20;
  private static final int MAX_HEAP_BYTES = 48 << 20;
  private static final int OBJECT_BYTES = 32;
  private static final int MAX_SENTENCE_BYTES = 2000;
  private static final int COPY_BYTES = 8192;

  @FunctionalInterface
  interface Decoder<T> {
    T read(EngineReplyReader reply) throws IOException;
  }

  private final DataInputStream in;
  private final List<String> texts = new ArrayList<>();
  private long heapLeft = MAX_HEAP_BYTES;

  EngineReplyReader(DataInputStream in) {
    this.in = in;
  }

  int status() throws IOException {
    return in.readUnsignedByte();
  }

  String text() throws IOException {
    int length = in.readInt();
    if (length < 0) {
      return earlierText(length);
    }
    spend((long) length + OBJECT_BYTES);
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    String text = SafeText.of(new String(bytes, UTF_8));
    texts.add(text);
    return text;
  }

  /** Streams the last text of a reply to a file. */
  Path textInto(Path file) throws IOException {
    int left = in.readInt();
    if (left < 0) {
      return Files.writeString(file, earlierText(left));
    }
    if (left > MAX_FILE_BYTES) {
      throw new ProtocolException("Reply too large");
    }
    try (var out = Files.newOutputStream(file)) {
      byte[] buffer = new byte[COPY_BYTES];
      for (; left > 0; left -= buffer.length) {
        int length = Math.min(left, buffer.length);
        in.readFully(buffer, 0, length);
        out.write(buffer, 0, length);
      }
    }
    return file;
  }

  String sentence() throws IOException {
    String text = text();
    return text.length() * 3L <= MAX_SENTENCE_BYTES ? text : cut(text);
  }

  private String cut(String text) throws ProtocolException {
    spend(MAX_SENTENCE_BYTES);
    return SafeText.of(text, MAX_SENTENCE_BYTES);
  }

  Message bilingual() throws IOException {
    spend(2L * OBJECT_BYTES);
    return Message.bilingual(sentence(), sentence());
  }

  InputRemark remark() throws IOException {
    return new InputRemark(Math.max(0, in.readInt()), bilingual());
  }

  Optional<String> optional() throws IOException {
    return list(EngineReplyReader::text).stream().findFirst();
  }

  <T> List<T> list(Decoder<T> item) throws IOException {
    int count = in.readInt();
    spend(OBJECT_BYTES + Integer.toUnsignedLong(count) * Long.BYTES);
    var items = new ArrayList<T>(count);
    while (items.size() < count) {
      items.add(item.read(this));
    }
    return items;
  }

  private String earlierText(int reference) throws ProtocolException {
    if (reference < -texts.size()) {
      throw new ProtocolException("Reference to no text");
    }
    return texts.get(-reference - 1);
  }

  private void spend(long bytes) throws ProtocolException {
    heapLeft -= bytes;
    if (heapLeft < 0) {
      throw new ProtocolException("Reply too large");
    }
  }
}
