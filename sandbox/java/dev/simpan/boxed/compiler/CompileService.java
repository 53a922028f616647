package dev.simpan.boxed.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Keeps javac warm: compiles one request after another, from standard input to standard output.
 *
 * <p>A request says whether it is a library, names a rewrite or none, and lists names and texts. A
 * reply is one of the kinds below, then whether this process has grown and should be replaced. No
 * code of a request ever runs here, and nothing of it is kept.
 */
public final class CompileService {
  private static final char COMPILED = 'C';
  private static final char REJECTED = 'R';
  private static final char OUT_OF_MEMORY = 'M';
  private static final char TOO_DEEP = 'D';
  private static final char CRASHED = 'X';

  private static final long GROWN_HEAP_BYTES = 160L << 20;
  private static final int MAX_MESSAGE_LENGTH = 2000;

  private final Javac javac = new Javac();
  private final DataInputStream in;
  private final DataOutputStream out;

  private CompileService(DataInputStream in, DataOutputStream out) {
    this.in = in;
    this.out = out;
  }

  public static void main(String[] arguments) throws IOException {
    var out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    System.setOut(System.err);
    new CompileService(new DataInputStream(System.in), new DataOutputStream(out)).serve();
  }

  private void serve() throws IOException {
    for (int library = in.read(); library >= 0; library = in.read()) {
      String rewrite = in.readUTF();
      boolean sound = answer(readSources(), library == 1, rewrite);
      out.writeBoolean(!sound || Runtime.getRuntime().totalMemory() > GROWN_HEAP_BYTES);
      out.flush();
    }
  }

  private List<SourceText> readSources() throws IOException {
    var sources = new ArrayList<SourceText>();
    for (int left = in.readInt(); left > 0; left--) {
      String name = in.readUTF();
      sources.add(new SourceText(name, new String(in.readNBytes(in.readInt()), UTF_8)));
    }
    return sources;
  }

  /** Returns false if javac was cut short, which may have left its caches half filled. */
  private boolean answer(List<SourceText> sources, boolean library, String rewrite)
      throws IOException {
    Javac.Result result;
    List<MainClasses.Candidate> candidates;
    try {
      result =
          rewrite.isEmpty()
              ? javac.compile(sources, library)
              : javac.compileRewritten(sources.get(0), List.of(rewrite.split(" ")));
      candidates = library ? List.of() : MainClasses.in(result.classes());
    } catch (RuntimeException | Error e) {
      out.writeByte(kindOfFailure(e));
      return false;
    }
    if (result.errors().isEmpty()) {
      writeProgram(result.classes(), candidates);
    } else {
      writeErrors(result.errors());
    }
    return true;
  }

  private static char kindOfFailure(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof OutOfMemoryError) {
        return OUT_OF_MEMORY;
      }
      if (cause instanceof StackOverflowError) {
        return TOO_DEEP;
      }
    }
    return CRASHED;
  }

  private void writeProgram(Map<String, byte[]> classes, List<MainClasses.Candidate> candidates)
      throws IOException {
    out.writeByte(COMPILED);
    out.writeInt(classes.size());
    for (var entry : classes.entrySet()) {
      out.writeUTF(entry.getKey());
      out.writeInt(entry.getValue().length);
      out.write(entry.getValue());
    }
    out.writeInt(candidates.size());
    for (var candidate : candidates) {
      out.writeUTF(candidate.name());
      out.writeBoolean(candidate.publicTopLevel());
      out.writeBoolean(candidate.inherited());
    }
  }

  private void writeErrors(List<Diagnostic<? extends JavaFileObject>> errors) throws IOException {
    out.writeByte(REJECTED);
    out.writeInt(errors.size());
    for (var error : errors) {
      String message = error.getMessage(Locale.ROOT);
      out.writeUTF(String.valueOf(error.getCode()));
      out.writeUTF(error.getSource() == null ? "" : error.getSource().getName());
      out.writeInt((int) error.getPosition());
      out.writeUTF(message.substring(0, Math.min(message.length(), MAX_MESSAGE_LENGTH)));
    }
  }
}
