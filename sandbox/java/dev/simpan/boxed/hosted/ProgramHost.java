package dev.simpan.boxed.hosted;

import dev.simpan.boxed.launcher.MemoryClassLoader;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.HashMap;

/**
 * Runs a Java program on input after input in one JVM, each time with its classes loaded anew.
 *
 * <p>This is an imitation of a new process, which a program that is not on the allowlist can spoil.
 * The box's limits end an endless loop. Like the launcher, this package avoids lambdas.
 *
 * <p>A request is {@link #GREET}, answered by one byte; or {@link #RUN}, the main class, the
 * classes, an output limit and an input with its length, answered as {@link HostedRun#writeTo}
 * says.
 */
public final class ProgramHost {
  private static final int GREET = 0;
  private static final int RUN = 1;

  private ProgramHost() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    var requests = new DataInputStream(System.in);
    var replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    var threads = new ProgramThreads();
    for (int call = requests.read(); call == GREET || call == RUN; call = requests.read()) {
      if (call == GREET) {
        replies.write(GREET);
      } else {
        String mainClass = requests.readUTF();
        var loader = new MemoryClassLoader(new HashMap<>());
        loader.read(requests);
        int outputLimit = requests.readInt();
        var run = new HostedRun(loader, mainClass, outputLimit);
        run.perform(requests.readNBytes(requests.readInt()), threads);
        run.writeTo(replies);
      }
      replies.flush();
    }
  }
}
