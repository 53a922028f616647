package dev.simpan.boxed.hosted;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.simpan.boxed.launcher.EntryPoint;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** One run of the program, with standard streams of its own. */
final class HostedRun implements Runnable, Thread.UncaughtExceptionHandler {
  private static final char ENDED = 'E';
  private static final char CRASHED = 'C';
  private static final char OUT_OF_MEMORY = 'M';
  private static final char TOO_MUCH_OUTPUT = 'O';

  private static final long FREE_ERROR_BYTES = 2 << 20;
  private static final long POLL_MILLIS = 5;
  private static final long MILLIS_TO_UNWIND = 50;

  private static volatile @Nullable HostedRun current;

  private final ClassLoader loader;
  private final String mainClass;
  private final int outputLimit;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private char ending = ENDED;
  private String cause = "";
  private boolean stopped;
  private boolean threadsLeft;
  private volatile boolean doubtful;

  HostedRun(ClassLoader loader, String mainClass, int outputLimit) {
    this.loader = loader;
    this.mainClass = mainClass;
    this.outputLimit = outputLimit;
  }

  static HostedRun current() {
    return requireNonNull(current);
  }

  /** Returns when a JVM would end: once every thread but the daemons has, or at an exit. */
  void perform(byte[] input, ProgramThreads threads) throws InterruptedException {
    current = this;
    // Buffered as the real one is, and so it too refuses to be read once it is closed.
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
    System.setOut(new PrintStream(new Capture(), false, UTF_8));
    System.setErr(new PrintStream(new Discard(), false, UTF_8));
    Thread.setDefaultUncaughtExceptionHandler(this);
    var main = new Thread(threads, this, "main");
    main.setContextClassLoader(loader);
    main.start();
    for (Thread next = main; next != null && !isStopped(); ) {
      next.join(POLL_MILLIS);
      next = threads.anyButDaemons();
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
   * Whether this JVM is spoiled for further runs, whether a process might have fared otherwise, the
   * ending, its cause (also after a normal end, if a second thread crashed), and the output with
   * its length.
   */
  synchronized void writeTo(DataOutputStream reply) throws IOException {
    reply.writeBoolean(threadsLeft || ending == OUT_OF_MEMORY);
    reply.writeBoolean(doubtful);
    reply.writeByte(ending);
    reply.writeUTF(cause);
    reply.writeInt(output.size());
    output.writeTo(reply);
  }

  void exited(int code) {
    stop(code == 0 ? ENDED : CRASHED, code == 0 ? "" : "exit " + code);
  }

  /** Says that a process of its own might fare otherwise. */
  void differs() {
    doubtful = true;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    crashed(thrown, false);
  }

  @Override
  public void run() {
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

  /** Here it costs nothing, where a process pays for each byte. */
  private final class Discard extends OutputStream {
    private long written;

    @Override
    public void write(int oneByte) {
      write(new byte[1], 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      written += length;
      if (written > FREE_ERROR_BYTES) {
        differs();
      }
    }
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
