package dev.simpan.core.language.jvm;

import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.program.CompileLimits;
import dev.simpan.core.text.Message;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** The answer of {@code dev.simpan.boxed.compiler.CompileService}, and its side of the protocol. */
sealed interface JavacReply {
  record Compiled(ClassFiles classes, List<MainClass> candidates) implements JavacReply {}

  record Rejected(List<JavacError> errors) implements JavacReply {}

  /** The source was too much for the compiler. */
  record GaveUp(Message reason) implements JavacReply {}

  static void ask(
      DataOutputStream out, List<SourceFile> sources, boolean library, List<String> rewrite)
      throws IOException {
    out.writeBoolean(library);
    out.writeUTF(String.join(" ", rewrite));
    out.writeInt(sources.size());
    for (SourceFile source : sources) {
      byte[] text = source.text().getBytes(StandardCharsets.UTF_8);
      out.writeUTF(source.name());
      out.writeInt(text.length);
      out.write(text);
    }
  }

  static JavacReply read(DataInputStream in) throws IOException {
    int kind = in.readUnsignedByte();
    return switch (kind) {
      case 'C' -> readCompiled(in);
      case 'R' -> readRejected(in);
      case 'M' -> new GaveUp(CompileLimits.outOfMemory());
      case 'D' -> new GaveUp(Message.of("compile.too-deep"));
      case 'X' -> new GaveUp(Message.of("compile.crashed"));
      default -> throw new IOException("The compile service sent a reply of kind " + kind);
    };
  }

  private static Compiled readCompiled(DataInputStream in) throws IOException {
    var classes = new HashMap<String, byte[]>();
    for (int left = in.readInt(); left > 0; left--) {
      String name = in.readUTF();
      // Grows as bytes arrive, and the box's output limit bounds those.
      classes.put(name, in.readNBytes(Math.max(0, in.readInt())));
    }
    var candidates = new ArrayList<MainClass>();
    for (int left = in.readInt(); left > 0; left--) {
      candidates.add(new MainClass(in.readUTF(), in.readBoolean(), in.readBoolean()));
    }
    return new Compiled(new ClassFiles(classes), candidates);
  }

  private static Rejected readRejected(DataInputStream in) throws IOException {
    var errors = new ArrayList<JavacError>();
    for (int left = in.readInt(); left > 0; left--) {
      errors.add(new JavacError(in.readUTF(), in.readUTF(), in.readInt(), in.readUTF()));
    }
    return new Rejected(errors);
  }
}
