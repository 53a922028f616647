package dev.simpan.server.stored;

import dev.simpan.core.text.Message;
import java.util.List;

/** The stored form of a {@link Message}. */
public record StoredMessage(String key, List<String> arguments) {
  public static final JsonFormat<Message> FORMAT =
      JsonFormat.of(1, StoredMessage.class, StoredMessage::of, StoredMessage::restore);

  public static StoredMessage of(Message message) {
    return new StoredMessage(message.key(), message.arguments());
  }

  public Message restore() {
    return new Message(key, arguments);
  }
}
