package dev.simpan.core.language.jvm;

import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** The JDK that boxes use, which need not be the one that runs Simpan. */
public record Jdk(Path home, String version, int feature) {
  private static final int OLDEST = 17;

  /** Reads the JDK's files and runs nothing. */
  public static Jdk at(Path home) {
    var release = new Properties();
    try (InputStream in = Files.newInputStream(home.resolve("release"))) {
      release.load(in);
      String version = release.getProperty("JAVA_VERSION", "").replace("\"", "");
      int feature = Integer.parseInt(version.replaceFirst("\\D.*", ""));
      if (feature < OLDEST) {
        throw new SandboxException(Message.of("compile.jdk-too-old", home, version, OLDEST));
      }
      if (!Files.isExecutable(home.resolve("bin/javac"))) {
        throw new SandboxException(Message.of("compile.no-jdk", home));
      }
      return new Jdk(home.toRealPath(), version, feature);
    } catch (IOException | NumberFormatException e) {
      throw new SandboxException(Message.of("compile.no-jdk", home));
    }
  }

  String java() {
    return home.resolve("bin/java").toString();
  }

  public String name() {
    return "Java " + version;
  }
}
