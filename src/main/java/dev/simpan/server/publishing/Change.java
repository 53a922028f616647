package dev.simpan.server.publishing;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.Content;
import java.io.IOException;
import java.util.Optional;

/**
 * What someone asked to change in a problem. It is stored with its revision, so that it can be
 * applied again when another admin has published first.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "add-tests", value = TestChange.Add.class),
  @JsonSubTypes.Type(name = "type-test", value = TestChange.Typed.class),
  @JsonSubTypes.Type(name = "generate-tests", value = TestChange.Generate.class),
  @JsonSubTypes.Type(name = "replace-test", value = TestChange.Replace.class),
  @JsonSubTypes.Type(name = "remove-tests", value = TestChange.Remove.class),
  @JsonSubTypes.Type(name = "mark-tests", value = TestChange.Mark.class),
  @JsonSubTypes.Type(name = "set-limits", value = SettingChange.SetLimits.class),
  @JsonSubTypes.Type(name = "set-statement", value = SettingChange.SetStatement.class),
  @JsonSubTypes.Type(name = "set-visible", value = SettingChange.SetVisible.class),
  @JsonSubTypes.Type(name = "set-explained", value = SettingChange.SetExplained.class),
  @JsonSubTypes.Type(name = "bundle", value = PackageChange.Bundle.class),
  @JsonSubTypes.Type(name = "import", value = PackageChange.Import.class),
  @JsonSubTypes.Type(name = "compose", value = PackageChange.Compose.class)
})
public sealed interface Change permits TestChange, SettingChange, PackageChange {
  /** A few words for the list of revisions. */
  Message summary();

  /** The new content. Faults go to the bench, and after an error the result is not used. */
  Optional<Content> apply(Workbench bench) throws IOException, InterruptedException;
}
