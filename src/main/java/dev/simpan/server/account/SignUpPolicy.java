package dev.simpan.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.server.database.RandomSecrets;
import dev.simpan.server.web.Refusal;
import java.security.MessageDigest;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who may sign up. The code is kept while it is not asked for, so it can be turned on again. */
public record SignUpPolicy(Mode mode, String code) {
  private static final int MIN_CODE_LENGTH = 6;
  private static final int GENERATED_CODE_LENGTH = 8;

  public enum Mode {
    OPEN,
    INVITED,
    CLOSED
  }

  /** From an admin's form. An empty code is made up. */
  public static SignUpPolicy chosen(String mode, String code) {
    Mode known =
        Stream.of(Mode.values())
            .filter(candidate -> candidate.name().equals(mode))
            .findFirst()
            .orElseThrow(() -> Refusal.invalid("web.malformed"));
    String tidy = AccountNames.label(code);
    if (known == Mode.INVITED && tidy.isEmpty()) {
      return new SignUpPolicy(known, RandomSecrets.random(GENERATED_CODE_LENGTH));
    }
    if (known == Mode.INVITED && tidy.replace(" ", "").length() < MIN_CODE_LENGTH) {
      throw Refusal.invalid("account.code-too-short", MIN_CODE_LENGTH);
    }
    return new SignUpPolicy(known, tidy);
  }

  /** A code is copied from a blackboard, so its letter case and spaces do not count. */
  boolean isCode(@Nullable String offered) {
    return MessageDigest.isEqual(plain(offered), plain(code));
  }

  private static byte[] plain(@Nullable String code) {
    return AccountNames.tidy(code).replace(" ", "").toLowerCase(Locale.ROOT).getBytes(UTF_8);
  }
}
