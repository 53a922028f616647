package dev.simpan.server.classroom;

import dev.simpan.server.roster.Roster;
import java.util.List;

/** What an import gives its teacher: the slips to hand out, and who got none and why. */
public record Slips(List<Slip> made, List<Roster.Skipped> without) {
  /** What one student is handed. */
  public record Slip(Roster.Student student, String password) {}
}
