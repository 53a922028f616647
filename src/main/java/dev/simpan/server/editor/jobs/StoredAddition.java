package dev.simpan.server.editor.jobs;

import dev.simpan.core.problem.fault.Findings;
import dev.simpan.server.publishing.FaultLists;
import dev.simpan.server.stored.StoredFindings;

/** What came of generating or uploading tests. */
public record StoredAddition(int added, int repeated, StoredFindings findings) {
  public static StoredAddition of(int added, int repeated, Findings findings) {
    return new StoredAddition(added, repeated, StoredFindings.of(FaultLists.shortened(findings)));
  }
}
