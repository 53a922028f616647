package dev.simpan.boxed.launcher;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;

/**
 * The first class of a JVM that runs one Java program once.
 *
 * <p>The JVM starts before anyone knows which program it will run. It says that it is ready and
 * waits; the clock starts when the program's classes arrive. From then on the program is as
 * powerful as the launcher, so nothing here is a guard, and the host trusts nothing it reports.
 *
 * <p>This package avoids lambdas outside {@link Rehearsal}: the first one costs a JVM some 20 ms.
 */
public final class Launcher {
  private static final String HANDOVER = "/proc/self/fd/3";
  private static final String NOTES = "/proc/self/fd/4";

  private Launcher() {}

  /** With the argument {@code rehearse}, spends the wait on code that most programs need. */
  public static void main(String[] options) throws Throwable {
    OutputStream notes = new FileOutputStream(NOTES);
    var handover = new DataInputStream(new BufferedInputStream(new FileInputStream(HANDOVER)));
    var classes = new HashMap<String, byte[]>();
    var loader = new MemoryClassLoader(classes);
    var report = new CrashReport(notes, classes.keySet());
    var streams = new StandardStreams();
    Thread.setDefaultUncaughtExceptionHandler(report);
    Thread.currentThread().setContextClassLoader(loader);
    Runtime.getRuntime().addShutdownHook(new Farewell(streams, report));
    if (options.length > 0 && options[0].equals("rehearse")) {
      Rehearsal.run();
    }
    notes.write(1);

    handover.readInt();
    String mainClass = handover.readUTF();
    if (handover.readBoolean()) {
      streams.install();
    }
    String[] arguments = readArguments(handover);
    loader.read(handover);
    EntryPoint.of(loader.loadClass(mainClass)).invoke(arguments);
  }

  private static String[] readArguments(DataInputStream in) throws IOException {
    var arguments = new String[in.readInt()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = in.readUTF();
    }
    return arguments;
  }

  private static final class Farewell extends Thread {
    private final StandardStreams streams;
    private final CrashReport report;

    Farewell(StandardStreams streams, CrashReport report) {
      super("farewell");
      this.streams = streams;
      this.report = report;
    }

    @Override
    public void run() {
      streams.stopBuffering();
      report.noteCallOfExit();
    }
  }
}
