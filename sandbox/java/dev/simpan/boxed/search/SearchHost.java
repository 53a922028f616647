package dev.simpan.boxed.search;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/**
 * Runs one Java program on many inputs in one JVM, to search for an input that it fails.
 *
 * <p>This is an imitation of a new process, and the program can spoil it. So no verdict comes from
 * here: the judge confirms what is found by an ordinary run. The box's limits end an endless loop.
 *
 * <p>A request is {@link #GREET}, answered by whether the program can run here; or {@link #RUN}, an
 * output limit and an input with its length, answered as {@link HostedRun#writeTo} says.
 */
public final class SearchHost {
  private static final int GREET = 0;
  private static final int RUN = 1;

  private SearchHost() {}

  /** Takes the program's jar and its main class. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    var requests = new DataInputStream(new BufferedInputStream(System.in));
    var replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    var program = ProgramClasses.read(Path.of(arguments[0]));
    var threads = new ProgramThreads();
    for (int call = requests.read(); call == GREET || call == RUN; call = requests.read()) {
      if (call == GREET) {
        replies.writeBoolean(!program.bypassesStandardStreams());
      } else {
        int outputLimit = requests.readInt();
        var run = new HostedRun(requests.readNBytes(requests.readInt()), outputLimit);
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        run.perform(program.newLoader(), arguments[1], threads);
        run.writeTo(replies);
      }
      replies.flush();
    }
  }
}
