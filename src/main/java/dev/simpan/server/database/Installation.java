package dev.simpan.server.database;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.net.URL;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Carries what was settled before Quarkus started, the home and the login, to its beans. */
@Singleton
public final class Installation {
  private static final String HOME = "simpan.resolved-home";
  private static final String URL = "quarkus.datasource.jdbc.url";
  private static final String USER = "quarkus.datasource.username";
  private static final String PASSWORD = "quarkus.datasource.password";

  private static final String CONNECTIONS = "quarkus.datasource.jdbc.max-size";

  /** Call before Quarkus starts. */
  public static void configure(Home home, DatabaseLogin login) {
    System.setProperty(HOME, home.root().toString());
    // Else in /tmp, where a killed server would leave it.
    System.setProperty("vertx.cacheDirBase", home.scratch().resolve("vertx").toString());
    // Each connection plans every query for itself, so more than the cores can use only cost time.
    int connections = Math.min(20, 6 + 2 * Runtime.getRuntime().availableProcessors());
    System.setProperty(CONNECTIONS, Integer.toString(connections));
    System.setProperty(URL, literal(login.url()));
    System.setProperty(USER, literal(login.user()));
    System.setProperty(PASSWORD, literal(login.password()));
  }

  /** Keeps Quarkus from expanding what looks like {@code ${name}}. */
  private static String literal(String value) {
    return value.replace("${", "\\${");
  }

  @Produces
  @Singleton
  Home home() {
    return new Home(Path.of(System.getProperty(HOME)));
  }

  @Produces
  @Singleton
  DatabaseLogin login(
      @ConfigProperty(name = URL) String url,
      @ConfigProperty(name = USER) Optional<String> user,
      @ConfigProperty(name = PASSWORD) Optional<String> password) {
    return new DatabaseLogin(url, user.orElse(""), password.orElse(""));
  }
}
