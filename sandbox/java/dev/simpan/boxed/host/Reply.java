package dev.simpan.boxed.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.engine.Remark;
import dev.simpan.engine.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * One reply. It is built whole before it is sent, so a crash cannot leave half of one.
 *
 * <p>A text that the reply already holds is sent as a reference: the negative of its place among
 * the texts. A game's thousands of steps share nearly all their rows and labels that way.
 */
final class Reply {
  static final int DONE = 0;
  static final int INVALID = 1;
  static final int FAILED = 2;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ByteBuffer number = ByteBuffer.allocate(Integer.BYTES);
  private final Map<String, Integer> places = new HashMap<>();

  Reply(int status) {
    bytes.write(status);
  }

  Reply number(int value) {
    bytes.writeBytes(number.putInt(0, value).array());
    return this;
  }

  Reply text(String text) {
    Integer place = places.putIfAbsent(text, places.size() + 1);
    if (place != null) {
      return number(-place);
    }
    byte[] encoded = text.getBytes(UTF_8);
    number(encoded.length).bytes.writeBytes(encoded);
    return this;
  }

  Reply bilingual(Text text) {
    return text(text.english()).text(text.korean());
  }

  Reply remark(Remark remark) {
    return number(remark.line()).bilingual(remark.text());
  }

  /** Sent as a list of none or one. */
  Reply optional(Optional<String> text) {
    return list(text.stream().toList(), Reply::text);
  }

  <T> Reply list(List<T> items, BiConsumer<Reply, T> item) {
    number(items.size());
    items.forEach(each -> item.accept(this, each));
    return this;
  }

  void writeTo(OutputStream out) throws IOException {
    bytes.writeTo(out);
  }
}
