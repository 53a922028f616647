package dev.simpan.core.sandbox.supervisor;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** The frames between a supervisor and this process. {@code channel.h} describes each. */
public final class SupervisorFrame {
  public static final int CAPACITY = 64 * 1024;

  public static final int INPUT = 'i';
  static final int GO = 'g';
  public static final int FEED = 'f';
  static final int REST = 'z';

  static final int READY = 'R';
  static final int USAGE = 'U';
  static final int OUTPUT = 'O';
  static final int FILE = 'F';
  static final int FILE_DATA = 'D';
  static final int ERRORS = 'E';
  static final int ERRORS_TAIL = 'T';
  static final int NOTES = 'N';
  static final int REPORT = 'X';

  private SupervisorFrame() {}

  /** Writes as many frames as the payload needs, and at least one. */
  static void write(DataOutputStream to, int type, byte[] payload, int offset, int length)
      throws IOException {
    int done = 0;
    do {
      int part = Math.min(CAPACITY, length - done);
      to.writeByte(type);
      to.writeInt(part);
      to.write(payload, offset + done, part);
      done += part;
    } while (done < length);
    to.flush();
  }

  /** Reads what follows the type. */
  static byte[] readPayload(DataInputStream from) throws IOException {
    int length = from.readInt();
    if (length < 0 || length > CAPACITY) {
      throw new IOException("The supervisor sent a frame of " + length + " bytes");
    }
    byte[] payload = new byte[length];
    from.readFully(payload);
    return payload;
  }
}
