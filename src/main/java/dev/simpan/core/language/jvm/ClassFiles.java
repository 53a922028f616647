package dev.simpan.core.language.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.simpan.core.language.program.Wiring;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Compiled Java, by binary name. The judge carries these bytes and never loads them. */
final class ClassFiles {
  /** Names by which a program can get past {@code System.out}, or end without emptying it. */
  private static final List<String> AROUND_BUFFER =
      List.of("java/io/FileDescriptor", "/dev/std", "/proc/self/fd", "\0\4halt", "inheritIO");

  private final Map<String, byte[]> classes;
  private final boolean mayBuffer;

  ClassFiles(Map<String, byte[]> classes) {
    this.classes = Map.copyOf(classes);
    this.mayBuffer =
        classes.values().stream()
            .map(bytes -> new String(bytes, ISO_8859_1))
            .flatMap(content -> AROUND_BUFFER.stream().filter(content::contains))
            .findAny()
            .isEmpty();
  }

  /** What {@code dev.simpan.boxed.launcher.Launcher} waits for. */
  byte[] handover(String mainClass, List<String> arguments, Wiring wiring) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.writeUTF(mainClass);
    out.writeBoolean(mayBuffer && !wiring.converses());
    out.writeInt(arguments.size());
    for (String argument : arguments) {
      out.writeUTF(argument);
    }
    out.writeInt(classes.size());
    for (var entry : classes.entrySet()) {
      out.writeUTF(entry.getKey());
      out.writeInt(entry.getValue().length);
      out.write(entry.getValue());
    }
    return bytes.toByteArray();
  }

  void writeJar(Path file) throws IOException {
    try (var jar = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var entry : classes.entrySet()) {
        jar.putNextEntry(new ZipEntry(entry.getKey().replace('.', '/') + ".class"));
        jar.write(entry.getValue());
      }
    }
  }
}
