package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.supervisor.KeptFiles;
import dev.simpan.core.sandbox.supervisor.Supervisor;
import dev.simpan.core.sandbox.supervisor.SupervisorFrame;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The stdin and stdout of one service process, as streams. */
final class ServiceStreams {
  private static final byte[] END = new byte[0];

  private final Supervisor supervisor;

  /** Bounded by the output limit of the call. */
  private final BlockingQueue<byte[]> replies = new LinkedBlockingQueue<>();

  private final DataOutputStream toBox =
      new DataOutputStream(new BufferedOutputStream(new Feed(), SupervisorFrame.CAPACITY));
  private final DataInputStream fromBox = new DataInputStream(new Reply());
  private ByteArrayInputStream unread = new ByteArrayInputStream(END);
  private int calls;
  private boolean answered;

  ServiceStreams(Supervisor supervisor) {
    this.supervisor = supervisor;
    supervisor.deliverTo(new Collector(), new KeptFiles(null));
    supervisor.whenEnded(report -> replies.add(END));
  }

  Supervisor supervisor() {
    return supervisor;
  }

  /** False if the process has ended, or has said something that nobody asked for. */
  boolean isInStep() {
    return !supervisor.hasEnded() && replies.isEmpty() && unread.available() == 0;
  }

  /** Whether the process may have been on its way out before this call, because of the last. */
  boolean mayHaveBeenDying() {
    return calls > 1 && !answered;
  }

  <T> T hold(BoxLimits limits, ServiceCall<T> exchange) throws IOException {
    calls++;
    answered = false;
    supervisor.go(limits, false);
    T reply = exchange.talk(toBox, fromBox);
    toBox.flush();
    supervisor.rest();
    return reply;
  }

  private final class Feed extends OutputStream {
    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    /** A service may answer and exit without reading it all, so only reading can fail. */
    @Override
    public void write(byte[] bytes, int offset, int length) {
      supervisor.send(SupervisorFrame.FEED, bytes, offset, length);
    }
  }

  private final class Collector extends OutputStream {
    @Override
    public void write(int oneByte) {
      replies.add(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (length > 0) {
        replies.add(Arrays.copyOfRange(bytes, offset, offset + length));
      }
    }
  }

  private final class Reply extends InputStream {
    @Override
    public int read() throws IOException {
      return fill() ? unread.read() : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (length == 0) {
        return 0;
      }
      return fill() ? unread.read(bytes, offset, length) : -1;
    }

    private boolean fill() throws IOException {
      toBox.flush();
      if (unread.available() > 0) {
        return true;
      }
      try {
        byte[] next = replies.take();
        if (next.length == 0) {
          replies.add(END);
          return false;
        }
        unread = new ByteArrayInputStream(next);
        answered = true;
        return true;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException();
      }
    }
  }
}
