package dev.simpan.server.account;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.server.web.Refusal;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules for usernames, and for labels: display names, sections and the names of tokens. */
public final class AccountNames {
  public static final int MAX_LABEL_LENGTH = 60;

  private static final Pattern USERNAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.@-]{1,39}");

  /** A school's email addresses are often longer. */
  private static final Pattern EMAIL =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.+'-]{0,63}@[\\p{L}\\p{N}.-]{3,189}");

  private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}]+");

  /** Marks that reorder or hide text. The two joiners stay, as some scripts need them. */
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cs}&&[^\\u200C\\u200D]]");

  private AccountNames() {}

  public static boolean isUsername(String text) {
    return USERNAME.matcher(text).matches() || EMAIL.matcher(text).matches();
  }

  /** On one line, with single spaces, and composed, since macOS may send Korean decomposed. */
  public static String tidy(@Nullable String text) {
    String visible = INVISIBLE.matcher(requireNonNullElse(text, "")).replaceAll("");
    String spaced = SPACES.matcher(visible).replaceAll(" ");
    return Normalizer.normalize(spaced, Normalizer.Form.NFC).strip();
  }

  /** The text made tidy, or a refusal if it is too long. */
  public static String label(@Nullable String text) {
    String label = tidy(text);
    if (label.length() > MAX_LABEL_LENGTH) {
      throw Refusal.invalid("account.label-too-long", MAX_LABEL_LENGTH);
    }
    return label;
  }
}
