package dev.simpan.core.language.jvm;

import dev.simpan.core.language.Crash;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads what {@code dev.simpan.boxed.launcher.CrashReport} wrote, or what a program forged. */
final class LauncherNotes {
  private static final char MAIN_THREAD = 'M';
  private static final char EXIT = 'X';
  private static final int MAX_NOTES = 8;
  private static final int MAX_LINEAGE = 32;

  private record Note(char kind, Crash crash) {
    /** A full heap explains every other crash, and any crash explains a call of exit. */
    int rank() {
      if (crash.outOfMemory()) {
        return 0;
      }
      return switch (kind) {
        case MAIN_THREAD -> 1;
        case EXIT -> 3;
        default -> 2;
      };
    }
  }

  private LauncherNotes() {}

  /** The crash that best explains the run. A call of exit counts only if the code was not 0. */
  static Optional<Crash> read(byte[] notes, boolean exitedBadly) {
    return parse(notes).stream()
        .filter(note -> exitedBadly || note.kind() != EXIT)
        .min(Comparator.comparingInt(Note::rank))
        .map(Note::crash);
  }

  private static List<Note> parse(byte[] bytes) {
    var notes = new ArrayList<Note>();
    var in = new DataInputStream(new ByteArrayInputStream(bytes));
    try {
      while (in.available() > 0 && notes.size() < MAX_NOTES) {
        notes.add(readNote(in));
      }
    } catch (IOException ignored) {
      // Cut short or forged. The notes before it stand.
    }
    return notes;
  }

  private static Note readNote(DataInputStream in) throws IOException {
    char kind = (char) in.readUnsignedByte();
    int line = in.readInt();
    List<String> lineage = List.of(in.readUTF().split(" ", MAX_LINEAGE));
    String message = in.readUTF();
    String standard = lineage.stream().filter(LauncherNotes::isJdkException).findFirst().orElse("");
    boolean outOfMemory = standard.equals(OutOfMemoryError.class.getName());
    return new Note(kind, new Crash(lineage.get(0), standard, message, line, outOfMemory));
  }

  private static boolean isJdkException(String name) {
    // Class loaders remember every name they are asked for, so ask only for one that exists.
    ClassLoader jdk = ClassLoader.getPlatformClassLoader();
    if (!name.matches("java\\.[\\w.$]{1,100}")
        || jdk.getResource(name.replace('.', '/') + ".class") == null) {
      return false;
    }
    try {
      return Throwable.class.isAssignableFrom(Class.forName(name, false, jdk));
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }
}
