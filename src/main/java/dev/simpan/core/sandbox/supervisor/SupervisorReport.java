package dev.simpan.core.sandbox.supervisor;

import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.DisturbedException;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.HostDiagnosis;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;

/** A supervisor's last word on its box. {@code ending.c} writes it. */
public final class SupervisorReport {
  private static final int EXCERPT_BYTES = 1000;
  private static final int SIGKILL = 9;

  private final Map<String, String> fields;
  private final Map<Integer, byte[]> excerpts;

  private SupervisorReport(Map<String, String> fields, Map<Integer, byte[]> excerpts) {
    this.fields = fields;
    this.excerpts = excerpts;
  }

  /**
   * @param excerpts of stderr and the notes, by frame type
   */
  static SupervisorReport parse(byte[] lines, Map<Integer, byte[]> excerpts) {
    var fields = new HashMap<String, String>();
    for (String line : new String(lines, StandardCharsets.US_ASCII).split("\n")) {
      String[] pair = line.split("=", 2);
      fields.put(pair[0], pair[1]);
    }
    return new SupervisorReport(fields, Map.copyOf(excerpts));
  }

  /** Stands in for the report of a supervisor that failed or was killed. */
  static SupervisorReport lost(String why) {
    return new SupervisorReport(
        Map.of("ending", "LOST"),
        Map.of(SupervisorFrame.ERRORS_TAIL, why.getBytes(StandardCharsets.UTF_8)));
  }

  /**
   * @param convinced whether to accept an ending that may or may not be the host's doing
   */
  public BoxResult result(byte[] output, boolean convinced) throws DisturbedException {
    requireUndisturbed(convinced);
    if (number("started") == 0) {
      throw new DisturbedException(Message.of("sandbox.not-ready", ending(), lastErrors()));
    }
    return result(Ending.valueOf(ending()), (int) number("signal"), output);
  }

  /** Whether its interlocutor ended without having been told of its end. */
  public boolean peerEnded() {
    return number("peer-ended") != 0;
  }

  public boolean exitedWith(int code) {
    return ending().equals("EXITED") && number("exit-code") == code;
  }

  public boolean wasCancelled() {
    return ending().equals("CANCELLED");
  }

  /** For a box that never became ready. */
  SandboxException failureToStart() throws DisturbedException {
    requireUndisturbed(false);
    return new SandboxException(Message.of("sandbox.not-ready", ending(), lastErrors()));
  }

  /** For a box that we killed ourselves. */
  public BoxResult resultOfKill(byte[] output) {
    return result(Ending.SIGNALED, SIGKILL, output);
  }

  private void requireUndisturbed(boolean convinced) throws DisturbedException {
    switch (ending()) {
      case "NO_LAUNCH" ->
          throw new SandboxException(HostDiagnosis.ofThisHost().explain(lastErrors()));
      case "LOST" -> throw new DisturbedException(Message.of("sandbox.supervisor", lastErrors()));
      case "STARVED" -> throw new DisturbedException(Message.of("sandbox.starved"));
      case "HOST_KILL", "CANCELLED" -> throw new DisturbedException(Message.of("sandbox.killed"));
      default -> {
        if (number("doubtful") != 0 && !convinced) {
          throw new DisturbedException(Message.of("sandbox.killed"));
        }
      }
    }
  }

  private BoxResult result(Ending ending, int signal, byte[] output) {
    return new BoxResult(
        ending,
        (int) number("exit-code"),
        signal,
        Duration.of(number("cpu"), ChronoUnit.MICROS),
        Duration.of(number("wall"), ChronoUnit.MICROS),
        number("memory") >> 10,
        output,
        excerpt(SupervisorFrame.ERRORS),
        excerpt(SupervisorFrame.ERRORS_TAIL),
        excerpt(SupervisorFrame.NOTES),
        null);
  }

  private String ending() {
    return fields.getOrDefault("ending", "LOST");
  }

  private long number(String key) {
    return Long.parseLong(fields.getOrDefault(key, "0"));
  }

  private byte[] excerpt(int frameType) {
    return excerpts.getOrDefault(frameType, new byte[0]);
  }

  private String lastErrors() {
    return SafeText.of(excerpt(SupervisorFrame.ERRORS_TAIL), EXCERPT_BYTES).strip();
  }
}
