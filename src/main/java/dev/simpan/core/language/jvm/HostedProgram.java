package dev.simpan.core.language.jvm;

import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.ServiceCall;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * A program as {@code dev.simpan.boxed.hosted.ProgramHost} takes it, and the calls of that host.
 */
public final class HostedProgram {
  /** A reply's length, apart from the output. */
  private static final int REPLY_HEAD_BYTES = 1 << 17;

  private static final int GREET = 0;
  private static final int RUN = 1;

  /**
   * How a run ended.
   *
   * @param spoiled whether its JVM is unfit for another
   * @param doubtful whether a process might have fared otherwise: it flooded stderr, or walked a
   *     set or map whose order is drawn once for each JVM
   * @param cause tells one crash from another. After a normal end, it is a second thread's crash
   */
  public record Epilogue(
      boolean spoiled, boolean doubtful, Outcome outcome, String cause, ByteBuffer output) {}

  private final String mainClass;
  private final Map<String, byte[]> classes;

  HostedProgram(String mainClass, Map<String, byte[]> classes) {
    this.mainClass = mainClass;
    this.classes = classes;
  }

  /** A call that returns once the JVM is up. */
  public static int greet(DataOutputStream toBox, DataInputStream fromBox) throws IOException {
    toBox.write(GREET);
    return fromBox.readByte();
  }

  /** The most that the host may send for one run. */
  public static long replyBytes(int outputLimit) {
    return outputLimit + (long) REPLY_HEAD_BYTES;
  }

  public ServiceCall<Epilogue> runOn(byte[] input, int outputLimit) {
    return (toBox, fromBox) -> {
      toBox.write(RUN);
      toBox.writeUTF(mainClass);
      ClassFiles.write(classes, toBox);
      toBox.writeInt(outputLimit);
      toBox.writeInt(input.length);
      toBox.write(input);
      return receive(outputLimit, fromBox);
    };
  }

  private static Epilogue receive(int outputLimit, DataInputStream fromBox) throws IOException {
    boolean spoiled = fromBox.readBoolean();
    boolean doubtful = fromBox.readBoolean();
    Outcome outcome =
        switch (fromBox.readByte()) {
          case 'E' -> Outcome.OK;
          case 'C' -> Outcome.RE;
          case 'M' -> Outcome.MLE;
          case 'O' -> Outcome.OLE;
          default -> throw new ProtocolException("Unknown ending");
        };
    String cause = fromBox.readUTF();
    int length = fromBox.readInt();
    if (length < 0 || length > outputLimit) {
      throw new ProtocolException("Output past its limit");
    }
    byte[] output = new byte[length];
    fromBox.readFully(output);
    return new Epilogue(spoiled, doubtful, outcome, cause, ByteBuffer.wrap(output));
  }
}
