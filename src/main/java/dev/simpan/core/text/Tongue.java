package dev.simpan.core.text;

import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A human language that Simpan speaks. ("Language" is kept for programming languages.) */
public enum Tongue {
  ENGLISH(Locale.ENGLISH),
  KOREAN(Locale.KOREAN);

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

  private final Locale locale;

  Tongue(Locale locale) {
    this.locale = locale;
  }

  /** Korean for a Korean locale, else English. */
  public static Tongue of(Locale locale) {
    return locale.getLanguage().equals(KOREAN.code()) ? KOREAN : ENGLISH;
  }

  /** The ISO 639-1 code. */
  public String code() {
    return locale.getLanguage();
  }

  public String say(String key, Object... arguments) {
    return say(Message.of(key, arguments));
  }

  /** Fills {@code {0}} to {@code {9}}. Unlike in MessageFormat, no other character is special. */
  public String say(Message message) {
    var arguments = message.arguments();
    return PLACEHOLDER
        .matcher(pattern(message.key()))
        .replaceAll(
            found -> {
              int index = Integer.parseInt(found.group(1));
              return Matcher.quoteReplacement(index < arguments.size() ? arguments.get(index) : "");
            });
  }

  private String pattern(String key) {
    try {
      String bundle = key.substring(0, Math.max(0, key.indexOf('.')));
      return ResourceBundle.getBundle("messages." + bundle, locale, Tongue.class.getClassLoader())
          .getString(key);
    } catch (MissingResourceException e) {
      // A newer node may have stored a key that this one lacks; the page must still open.
      return key;
    }
  }
}
