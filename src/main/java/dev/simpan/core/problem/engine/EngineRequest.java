package dev.simpan.core.problem.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call of the engine host, which describes the protocol.
 *
 * @param file a last argument that is streamed from disk
 */
record EngineRequest(String call, List<String> arguments, @Nullable Path file) {
  static EngineRequest of(String call, String... arguments) {
    return new EngineRequest(call, List.of(arguments), null);
  }

  long fileBytes() throws IOException {
    return file == null ? 0 : Files.size(file);
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(1 + arguments.size() + (file == null ? 0 : 1));
    write(call, out);
    for (String argument : arguments) {
      write(argument, out);
    }
    if (file != null) {
      out.writeInt(Math.toIntExact(Files.size(file)));
      Files.copy(file, out);
    }
  }

  private static void write(String text, DataOutputStream out) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}
