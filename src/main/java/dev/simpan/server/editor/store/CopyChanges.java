package dev.simpan.server.editor.store;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartEdit;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.web.Refusal;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes to a working copy that are stored together. Its problem is locked meanwhile. */
public final class CopyChanges {
  private final WorkingCopy copy;
  private final Blobs blobs;
  private final Map<Part, PartEdit> changes = new LinkedHashMap<>();
  private final Set<Part> settled = new HashSet<>();
  private final Set<String> testNames;

  CopyChanges(WorkingCopy copy, Blobs blobs) {
    this.copy = copy;
    this.blobs = blobs;
    this.testNames = new HashSet<>(copy.parts().tests());
  }

  /** As it was before these changes. */
  public WorkingCopy copy() {
    return copy;
  }

  /** An empty text removes the part. */
  public void setText(Part part, String text) {
    set(part, text.isEmpty() ? null : blobs.store(text));
  }

  /** The blob must be stored. Null removes the part. */
  public void set(Part part, @Nullable String hash) {
    if (hash != null && !part.hasSafeName() && !copy.parts().has(part) && !copy.base().has(part)) {
      throw Refusal.invalid("edit.bad-name", SafeText.of(part.name(), 100));
    }
    take(new PartEdit(part, hash, copy.base().hash(part)));
  }

  /** An edit that was made to some earlier state, and may so be in conflict. */
  public void take(PartEdit edit) {
    changes.put(edit.part(), edit);
  }

  public void undo(Part part) {
    set(part, copy.base().hash(part));
  }

  /** Ends a conflict in favour of the edit. */
  public void keep(Part part) {
    set(part, copy.parts().hash(part));
    settled.add(part);
  }

  /** Adds a hidden test, under this name or the next free one like it. Its blobs must be stored. */
  public void addTest(String wanted, String input, @Nullable String answer) {
    if (testNames.size() >= RevisionContent.MAX_TESTS) {
      throw Refusal.tooLarge(
          "revision.too-many-tests", RevisionContent.MAX_TESTS, testNames.size() + 1);
    }
    String name = wanted;
    for (int copies = 2; !testNames.add(name); copies++) {
      name = wanted + "-" + copies;
    }
    set(Part.Kind.INPUT.of(name), input);
    set(Part.Kind.ANSWER.of(name), answer);
    setSample(name, false);
  }

  public void setSample(String test, boolean sample) {
    setText(
        Part.Kind.SAMPLE.of(test),
        sample == ProblemParts.isNamedAsASample(test) ? "" : PartsReader.YES);
  }

  Collection<PartEdit> changes() {
    return changes.values();
  }

  Set<Part> settled() {
    return settled;
  }
}
