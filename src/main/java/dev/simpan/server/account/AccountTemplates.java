package dev.simpan.server.account;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The templates of accounts. */
@CheckedTemplate(basePath = "account")
final class AccountTemplates {
  private AccountTemplates() {}

  static native TemplateInstance enter(String action, String admission, String next);

  static native TemplateInstance show(
      String saved, @Nullable String secret, int minutes, List<Token> tokens);
}
