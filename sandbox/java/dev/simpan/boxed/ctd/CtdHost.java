package dev.simpan.boxed.ctd;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/**
 * Serves Checktestdata programs over standard input and output, so that many inputs cost one JVM.
 *
 * <p>A request is {@link #PARSE} and a program, or {@link #CHECK}, a program and an input. Each of
 * those is a length and bytes. A reply is {@link #PASSED}, {@link #FAILED} or {@link #TOO_LARGE}, a
 * cause, and whether this JVM has grown so much that it should be replaced. Nothing is kept from
 * one call to the next, so all packages can share it.
 */
public final class CtdHost {
  private static final int PARSE = 0;
  private static final int CHECK = 1;
  private static final int PASSED = 0;
  private static final int FAILED = 1;
  private static final int TOO_LARGE = 2;
  private static final long WORN_BYTES = 64L << 20;

  private record Reply(int status, String cause) {}

  private CtdHost() {}

  public static void main(String[] arguments) throws IOException {
    var requests = new DataInputStream(new BufferedInputStream(System.in));
    var runtime = Runtime.getRuntime();
    long firstHeap = runtime.totalMemory();
    try (var replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)))) {
      for (int call = requests.read(); call == PARSE || call == CHECK; call = requests.read()) {
        byte[] program = bytes(requests);
        Reply reply = answer(call, program, call == CHECK ? bytes(requests) : new byte[0]);
        long heap = runtime.totalMemory();
        replies.writeByte(reply.status());
        replies.writeUTF(reply.cause());
        replies.writeBoolean(heap > firstHeap || heap - runtime.freeMemory() > WORN_BYTES);
        replies.flush();
      }
    }
  }

  private static byte[] bytes(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    // In pieces, because a stream copies each read through native memory of its size.
    for (int done = 0; done < bytes.length; done += 1 << 16) {
      in.readFully(bytes, done, Math.min(1 << 16, bytes.length - done));
    }
    return bytes;
  }

  private static Reply answer(int call, byte[] source, byte[] input) {
    var passed = new Reply(PASSED, "");
    try {
      var program = CtdProgram.parse(source);
      return call == PARSE
          ? passed
          : program.check(input).map(cause -> new Reply(FAILED, cause)).orElse(passed);
    } catch (CtdSyntaxException e) {
      return new Reply(FAILED, e.cause());
    } catch (OutOfMemoryError e) {
      return new Reply(TOO_LARGE, "");
    }
  }
}
