package dev.simpan.core.text;

import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A human language that Simpan speaks. ("Language" is kept for programming languages.) */
public enum UiLanguage {
  ENGLISH(Locale.ENGLISH),
  KOREAN(Locale.KOREAN);

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");
  private static final Map<Key, String> PATTERNS = new ConcurrentHashMap<>();

  private final Locale locale;

  UiLanguage(Locale locale) {
    this.locale = locale;
  }

  /** Korean for a Korean locale, else English. */
  public static UiLanguage of(Locale locale) {
    return locale.getLanguage().equals(KOREAN.code()) ? KOREAN : ENGLISH;
  }

  /** Whether the text has any Korean in it. */
  public static boolean isKorean(String text) {
    return text.codePoints()
        .anyMatch(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.HANGUL);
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
    String pattern = PATTERNS.computeIfAbsent(new Key(this, message.key()), Key::pattern);
    if (pattern.indexOf('{') < 0) {
      return pattern;
    }
    return PLACEHOLDER
        .matcher(pattern)
        .replaceAll(
            found -> {
              int index = Integer.parseInt(found.group(1));
              return Matcher.quoteReplacement(index < arguments.size() ? arguments.get(index) : "");
            });
  }

  private record Key(UiLanguage uiLanguage, String name) {
    String pattern() {
      try {
        String bundle = "messages." + name.substring(0, Math.max(0, name.indexOf('.')));
        return ResourceBundle.getBundle(
                bundle, uiLanguage.locale, UiLanguage.class.getClassLoader())
            .getString(name);
      } catch (MissingResourceException e) {
        // A newer node may have stored a key that this one lacks; the page must still open.
        return name;
      }
    }
  }
}
