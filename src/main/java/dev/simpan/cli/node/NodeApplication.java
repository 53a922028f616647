package dev.simpan.cli.node;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.account.AccountConfig;
import dev.simpan.server.account.Accounts;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.web.WebConfig;
import dev.simpan.server.worker.NodeReadiness;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.Readiness;

/** The main thread while Quarkus runs: it tells the person at the terminal how to get in. */
@Singleton
final class NodeApplication implements QuarkusApplication {
  private final Accounts accounts;
  private final NodeReadiness readiness;
  private final WebConfig web;
  private final boolean servesPages;
  private final UiLanguage uiLanguage = UiLanguage.of(Locale.getDefault());

  NodeApplication(
      Accounts accounts,
      WebConfig web,
      @Readiness NodeReadiness readiness,
      @ConfigProperty(name = "quarkus.http.host-enabled") boolean servesPages) {
    this.servesPages = servesPages;
    this.accounts = accounts;
    this.web = web;
    this.readiness = readiness;
  }

  /** Before the port opens, so that nobody can sign up as {@code admin} first. */
  void createAdmin(@Observes StartupEvent event, AccountConfig config) {
    if (!servesPages) {
      return;
    }
    accounts
        .createFirstAdmin(config.adminPassword())
        .ifPresent(
            password -> System.out.println(uiLanguage.say("start.admin-password", password)));
  }

  @Override
  public int run(String... arguments) throws IOException, StartupException {
    var directions =
        servesPages
            ? ListenAddress.of(web).directions()
            : List.of(Message.of("start.worker-ready"));
    // On another thread, so that Ctrl-C also works while the problems load.
    var announcer = new Thread(() -> announceWhenReady(directions), "announcer");
    announcer.start();
    Quarkus.waitForExit();
    announcer.interrupt();
    return 0;
  }

  private void announceWhenReady(List<Message> directions) {
    try {
      while (readiness.starting()) {
        Thread.sleep(50);
      }
    } catch (InterruptedException e) {
      return;
    }
    readiness
        .fault()
        .ifPresent(
            fault ->
                System.err.println(uiLanguage.say("start.not-judging", uiLanguage.say(fault))));
    directions.forEach(line -> System.out.println(uiLanguage.say(line)));
  }
}
