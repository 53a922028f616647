package dev.simpan.boxed.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.boxed.launcher.EntryPoint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** One run of the program, with standard streams of its own. */
final class HostedRun {
  private static final char ENDED = 'E';
  private static final char CRASHED = 'C';
  private static final char OUT_OF_MEMORY = 'M';
  private static final char TOO_MUCH_OUTPUT = 'O';

  private static final long POLL_MILLIS = 5;
  private static final long MILLIS_TO_UNWIND = 50;

  private final byte[] input;
  private final int outputLimit;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private char ending = ENDED;
  private String cause = "";
  private boolean stopped;
  private boolean threadsLeft;

  HostedRun(byte[] input, int outputLimit) {
    this.input = input;
    this.outputLimit = outputLimit;
  }

  /** Returns when a JVM would end: once every thread but the daemons has, or at an exit. */
  void perform(ClassLoader loader, String mainClass, ProgramThreads threads)
      throws InterruptedException {
    System.setIn(new ByteArrayInputStream(input));
    System.setOut(new PrintStream(new Capture(), false, UTF_8));
    Exit.tell(code -> stop(code == 0 ? ENDED : CRASHED, code == 0 ? "" : "exit " + code));
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> crashed(thrown, false));
    var main = new Thread(threads, () -> callMain(loader, mainClass), "main");
    main.setContextClassLoader(loader);
    main.start();
    for (Thread next = main; next != null && !isStopped(); ) {
      next.join(POLL_MILLIS);
      next = threads.alive().stream().filter(thread -> !thread.isDaemon()).findAny().orElse(null);
    }
    stop(ENDED, "");
    for (Thread thread : threads.alive()) {
      thread.join(MILLIS_TO_UNWIND);
      if (thread.isAlive()) {
        threadsLeft = true;
        break;
      }
    }
  }

  /**
   * Whether this JVM is spoiled for further runs, the ending, its cause (also after a normal end,
   * if a second thread crashed), and the output with its length.
   */
  synchronized void writeTo(DataOutputStream reply) throws IOException {
    reply.writeBoolean(threadsLeft || ending == OUT_OF_MEMORY);
    reply.writeByte(ending);
    reply.writeUTF(cause);
    reply.writeInt(output.size());
    output.writeTo(reply);
  }

  private void callMain(ClassLoader loader, String mainClass) {
    try {
      EntryPoint.of(loader.loadClass(mainClass)).invoke(new String[0]);
    } catch (Throwable thrown) {
      crashed(thrown, true);
    }
  }

  private synchronized void crashed(Throwable thrown, boolean inMain) {
    if (stopped) {
      return;
    }
    if (thrown instanceof OutOfMemoryError) {
      stop(OUT_OF_MEMORY, "");
    } else if (inMain || cause.isEmpty()) {
      ending = inMain ? CRASHED : ending;
      cause = thrown.getClass().getName();
    }
  }

  /** What the program does from now on, in a finally block for example, no longer counts. */
  private synchronized void stop(char how, String why) {
    if (!stopped && how != ENDED) {
      ending = how;
      cause = why;
    }
    stopped = true;
  }

  private synchronized boolean isStopped() {
    return stopped;
  }

  private synchronized void print(byte[] bytes, int offset, int length) {
    if (length > outputLimit - output.size()) {
      stop(TOO_MUCH_OUTPUT, "");
    }
    if (stopped) {
      throw new Exit();
    }
    output.write(bytes, offset, length);
  }

  private final class Capture extends OutputStream {
    @Override
    public void write(int oneByte) {
      print(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      print(bytes, offset, length);
    }
  }
}
