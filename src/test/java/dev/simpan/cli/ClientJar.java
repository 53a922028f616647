package dev.simpan.cli;

import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The jar that a server offers, run with only the modules that any JRE has. */
public final class ClientJar {
  private final Path jar;
  private final Map<String, String> environment = new HashMap<>();

  /** Downloads it into the folder, where it also keeps its login. */
  public ClientJar(TestServer server, Path folder) throws IOException {
    HttpReply download = Client.visitor(server).get("/simpan-client.jar").expect(200);
    jar = Files.write(folder.resolve("client.jar"), download.response().body());
    environment.put("XDG_CONFIG_HOME", folder.toString());
  }

  /** Signs in by the variables alone, as a script does. */
  public ClientJar as(Client person) {
    return with("SIMPAN_URL", person.server().url(""))
        .with("SIMPAN_TOKEN", person.headers().get("Authorization").split(" ")[1]);
  }

  /** Signs in with the password, and keeps the login. */
  public void login(Client person) throws IOException {
    String answers = person.name() + "\n" + Client.PASSWORD + "\n";
    run(answers, "login", person.server().url("")).exiting(0);
  }

  public void logout() throws IOException {
    run("", "logout").exiting(0);
  }

  /** What it printed, once it has ended with this exit code. */
  public String submit(String slug, Path file, int exitCode) throws IOException {
    return run("", "submit", slug, file.toString()).exiting(exitCode);
  }

  ClientJar with(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  Ran run(String input, String... arguments) throws IOException {
    var java = Stream.of("--limit-modules", "java.se", "-jar", jar.toString());
    return Ran.java(environment, input, Stream.concat(java, Stream.of(arguments)).toList());
  }
}
