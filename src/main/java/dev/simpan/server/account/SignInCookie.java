package dev.simpan.server.account;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.RequestContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.NewCookie;
import java.util.Map;
import java.util.Optional;

/** The cookie that holds a browser's token. */
@ApplicationScoped
class SignInCookie {
  private final RequestContext context;
  private final String name;

  SignInCookie(RequestContext context, Sql sql) {
    this.context = context;
    // Cookies ignore the port, so installations on one host each need a name of their own.
    this.name =
        "simpan-" + sql.first("select id from installation", row -> row.getString(1)).orElseThrow();
  }

  Optional<String> read(Map<String, jakarta.ws.rs.core.Cookie> cookies) {
    return Optional.ofNullable(cookies.get(name)).map(jakarta.ws.rs.core.Cookie::getValue);
  }

  /** That of the request being served. */
  Optional<String> current() {
    return context.cookie(name);
  }

  NewCookie holding(String token) {
    return builder().value(token).maxAge((int) Tokens.BROWSER_LIFETIME.toSeconds()).build();
  }

  NewCookie cleared() {
    return builder().value("").maxAge(0).build();
  }

  private NewCookie.Builder builder() {
    var cookie = new NewCookie.Builder(name);
    cookie.path("/").httpOnly(true).secure(context.secure()).sameSite(NewCookie.SameSite.LAX);
    return cookie;
  }
}
