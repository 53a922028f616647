package dev.simpan.boxed.launcher;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/**
 * Tells the host where the program crashed or called {@code exit}, apart from its output.
 *
 * <p>A note is: its kind, a line (0 if unknown), the exception's class and superclasses with spaces
 * between them, and its message.
 */
final class CrashReport implements Thread.UncaughtExceptionHandler {
  private static final char MAIN_THREAD = 'M';
  private static final char OTHER_THREAD = 'T';
  private static final char EXIT = 'X';
  private static final int MAX_MESSAGE_LENGTH = 1000;
  private static final int MAX_CAUSES = 16;

  private final OutputStream notes;
  private final Set<String> programClasses;
  private final Thread mainThread = Thread.currentThread();

  /** Made beforehand, since a full heap may leave no room to make it. */
  private final byte[] heapIsFull;

  private boolean otherThreadNoted;

  CrashReport(OutputStream notes, Set<String> programClasses) throws IOException {
    this.notes = notes;
    this.programClasses = programClasses;
    this.heapIsFull = encode(OTHER_THREAD, 0, OutOfMemoryError.class.getName(), "");
  }

  @Override
  public synchronized void uncaughtException(Thread thread, Throwable thrown) {
    boolean main = thread.equals(mainThread);
    try {
      if (main || !otherThreadNoted) {
        otherThreadNoted |= !main;
        send(describe(main ? MAIN_THREAD : OTHER_THREAD, culprit(thrown)));
      }
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      thrown.printStackTrace();
    } catch (OutOfMemoryError | IOException e) {
      send(heapIsFull);
    }
  }

  /** To be called during shutdown, while a thread that called {@code exit} still waits in it. */
  void noteCallOfExit() {
    try {
      for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
        for (StackTraceElement frame : frames) {
          if (frame.getClassName().equals("java.lang.Runtime")
              && frame.getMethodName().equals("exit")) {
            send(encode(EXIT, programLine(frames), "", ""));
            return;
          }
        }
      }
    } catch (OutOfMemoryError | IOException ignored) {
      // The exit code still tells the verdict. Only the line is lost.
    }
  }

  /** Looks through the wrappers that the JDK adds, and through any around an exhausted JVM. */
  private static Throwable culprit(Throwable thrown) {
    Throwable culprit = thrown;
    Throwable cause = thrown.getCause();
    for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++, cause = cause.getCause()) {
      if (cause instanceof VirtualMachineError
          || culprit instanceof ExceptionInInitializerError
          || culprit instanceof ExecutionException
          || culprit instanceof CompletionException) {
        culprit = cause;
      }
    }
    return culprit;
  }

  private byte[] describe(char kind, Throwable thrown) throws IOException {
    var lineage = new StringBuilder();
    for (Class<?> type = thrown.getClass(); type != Object.class; type = type.getSuperclass()) {
      lineage.append(type.getName()).append(' ');
    }
    String message = thrown.getMessage();
    return encode(
        kind,
        programLine(thrown.getStackTrace()),
        lineage.toString(),
        message == null
            ? ""
            : message.substring(0, Math.min(message.length(), MAX_MESSAGE_LENGTH)));
  }

  private int programLine(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      if (programClasses.contains(frame.getClassName())) {
        return frame.getLineNumber();
      }
    }
    return 0;
  }

  private static byte[] encode(char kind, int line, String lineage, String message)
      throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.writeByte(kind);
    out.writeInt(line);
    out.writeUTF(lineage);
    out.writeUTF(message);
    return bytes.toByteArray();
  }

  private void send(byte[] note) {
    try {
      notes.write(note);
    } catch (IOException ignored) {
      // The program closed the channel, and so goes without the details of its own crash.
    }
  }
}
