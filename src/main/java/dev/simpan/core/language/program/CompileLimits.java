package dev.simpan.core.language.program;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.text.Message;
import java.time.Duration;
import java.util.Optional;

/** What any compiler may use, and the words for going past it. */
public record CompileLimits(Duration time) {
  public static final int MEMORY_MIB = 1024;
  public static final int MESSAGE_BYTES = 64 * 1024;
  public static final int MAX_MARKS = 100;

  private static final int OUTPUT_MIB = 32;

  public BoxLimits forBox() {
    return new BoxLimits(time, time.plusSeconds(1), (long) OUTPUT_MIB << 20);
  }

  /** Empty if no limit ended the compiler. */
  public Optional<Message> exceededBy(Ending ending) {
    return switch (ending) {
      case CPU_LIMIT, WALL_LIMIT -> Optional.of(Message.of("compile.time", time.toSeconds()));
      case MEMORY_LIMIT -> Optional.of(outOfMemory());
      case OUTPUT_LIMIT -> Optional.of(Message.of("compile.output", OUTPUT_MIB));
      case EXITED, SIGNALED -> Optional.empty();
    };
  }

  public static Message outOfMemory() {
    return Message.of("compile.memory", MEMORY_MIB / 1024);
  }

  public static Message messagesCut() {
    return Message.of("compile.messages-cut", MESSAGE_BYTES / 1024);
  }
}
