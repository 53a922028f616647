package dev.simpan.server.change;

import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.RevisionContent;
import java.io.IOException;
import java.util.Optional;

/**
 * What someone asked to change in a problem. It is stored with its revision, so that it can be
 * applied again when another admin has published first.
 */
public sealed interface Change
    permits TestChange, SettingChange, PartChange, PackageChange, LegacySwitch {
  /** A few words for the list of revisions. */
  Message summary();

  /** The new content. Faults go to the context, and after an error the result is not used. */
  Optional<RevisionContent> apply(ChangeContext context) throws IOException, InterruptedException;
}
