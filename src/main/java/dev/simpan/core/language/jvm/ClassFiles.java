package dev.simpan.core.language.jvm;

import dev.simpan.core.language.bytecode.Bytecode;
import dev.simpan.core.language.bytecode.HostedForm;
import dev.simpan.core.language.bytecode.SharingAllowlist;
import dev.simpan.core.language.program.Wiring;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Compiled Java, by binary name. The judge carries these bytes and never loads them. */
final class ClassFiles {
  private final Map<String, byte[]> classes;
  private final Bytecode bytecode;
  private final boolean mayBuffer;

  ClassFiles(Map<String, byte[]> classes) {
    this.classes = Map.copyOf(classes);
    this.bytecode = Bytecode.read(classes.values());
    this.mayBuffer = bytecode.keepsToStandardStreams();
  }

  boolean isOnTheAllowlist() {
    return SharingAllowlist.objection(bytecode).isEmpty();
  }

  /** Empty if a host's imitation of a process cannot work for it. */
  Optional<HostedProgram> hosted(String mainClass) {
    var changed = new HashMap<String, byte[]>();
    if (mayBuffer) {
      classes.forEach(
          (name, file) -> HostedForm.of(file).ifPresent(form -> changed.put(name, form)));
    }
    return changed.size() < classes.size()
        ? Optional.empty()
        : Optional.of(new HostedProgram(mainClass, changed));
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
    write(classes, out);
    return bytes.toByteArray();
  }

  /** As {@code MemoryClassLoader} reads them. */
  static void write(Map<String, byte[]> classes, DataOutputStream out) throws IOException {
    out.writeInt(classes.size());
    for (var entry : classes.entrySet()) {
      out.writeUTF(entry.getKey());
      out.writeInt(entry.getValue().length);
      out.write(entry.getValue());
    }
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
