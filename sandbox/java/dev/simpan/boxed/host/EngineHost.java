package dev.simpan.boxed.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.engine.Engine;
import dev.simpan.engine.InvalidInputException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Serves one engine over standard input and output, so that many inputs cost one JVM.
 *
 * <p>A request is a count and that many texts: the name of a call, then its arguments. Each text is
 * a length and UTF-8. A reply is {@link Reply#DONE} and the call's result, {@link Reply#INVALID}
 * and a remark, or {@link Reply#FAILED} and a cause. No call depends on an earlier one.
 */
public final class EngineHost {
  private final Path jar;
  private final String className;
  private Optional<EngineCalls<?>> calls = Optional.empty();

  private EngineHost(Path jar, String className) {
    this.jar = jar;
    this.className = className;
  }

  /** Takes the engine's jar and its class name. */
  public static void main(String[] arguments) throws IOException {
    var requests = new DataInputStream(new BufferedInputStream(System.in));
    // An engine's debug prints must not land among the replies.
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    var host = new EngineHost(Path.of(arguments[0]), arguments[1]);
    try (var replies = new FileOutputStream(FileDescriptor.out)) {
      while (hasMore(requests)) {
        host.answer(readRequest(requests)).writeTo(replies);
      }
    }
  }

  private static boolean hasMore(InputStream in) throws IOException {
    in.mark(1);
    boolean more = in.read() >= 0;
    in.reset();
    return more;
  }

  private static List<String> readRequest(DataInputStream in) throws IOException {
    var texts = new ArrayList<String>();
    for (int left = in.readInt(); left > 0; left--) {
      byte[] text = new byte[in.readInt()];
      in.readFully(text);
      texts.add(new String(text, UTF_8));
    }
    return texts;
  }

  private Reply answer(List<String> request) {
    try {
      if (calls.isEmpty()) {
        calls = Optional.of(new EngineCalls<>(load()));
      }
      return calls.get().answer(request.get(0), request.subList(1, request.size()));
    } catch (InvalidInputException e) {
      return new Reply(Reply.INVALID).remark(e.remark());
    } catch (InvocationTargetException e) {
      return failure(e.getTargetException());
    } catch (IOException | ReflectiveOperationException | RuntimeException | Error e) {
      return failure(e);
    }
  }

  private Engine<?> load() throws IOException, ReflectiveOperationException {
    var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Engine.class.getClassLoader());
    return loader.loadClass(className).asSubclass(Engine.class).getConstructor().newInstance();
  }

  private static Reply failure(Throwable cause) {
    var text = new StringBuilder(cause.toString());
    for (var frame : cause.getStackTrace()) {
      if (frame.getModuleName() == null && !frame.getClassName().startsWith("dev.simpan.")) {
        text.append(" (").append(frame.getFileName()).append(':');
        text.append(frame.getLineNumber()).append(')');
        break;
      }
    }
    return new Reply(Reply.FAILED).text(text.toString());
  }
}
