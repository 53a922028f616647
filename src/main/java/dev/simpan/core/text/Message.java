package dev.simpan.core.text;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Something to tell a person, not yet in a language. Messages are stored, so a released key keeps
 * its meaning and the order of its arguments.
 *
 * @param key its first word names the bundle: {@code java.no-main} is in {@code
 *     messages/java_en.properties}
 */
public record Message(String key, List<String> arguments) {
  public Message {
    arguments = List.copyOf(arguments);
  }

  public static Message of(String key, Object... arguments) {
    var texts = new String[arguments.length];
    Arrays.setAll(texts, i -> String.valueOf(arguments[i]));
    return new Message(key, List.of(texts));
  }

  /** Text that arrives already translated, as an engine's does. */
  public static Message bilingual(String english, String korean) {
    return of("text.bilingual", english, korean);
  }

  /** Text that has no translation, such as a tool's own words. */
  public static Message verbatim(String text) {
    return bilingual(text, text);
  }

  /** Another message, whose first argument is this one. It is put together in each language. */
  public Message within(String outerKey, Object... others) {
    Function<UiLanguage, String> said =
        uiLanguage ->
            uiLanguage.say(
                outerKey,
                Stream.concat(Stream.of(uiLanguage.say(this)), Stream.of(others)).toArray());
    return bilingual(said.apply(UiLanguage.ENGLISH), said.apply(UiLanguage.KOREAN));
  }
}
