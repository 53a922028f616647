package dev.simpan.server.change;

import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartEdit;
import dev.simpan.server.parts.ProblemParts;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A change to any of a problem's parts. */
public sealed interface PartChange extends Change {
  /** Where a problem keeps an input format that it did not come with. */
  String FORMAT_FILE = "input.format";

  ProblemParts edit(ProblemParts parts, List<Upload> uploads);

  @Override
  default Optional<RevisionContent> apply(ChangeContext context)
      throws IOException, InterruptedException {
    return context.check(this);
  }

  /**
   * All that was done in the editor. Its uploads are the parts that it sets, named by their keys.
   */
  record Edit(List<String> removed) implements PartChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-edit");
    }

    @Override
    public ProblemParts edit(ProblemParts parts, List<Upload> uploads) {
      return parts.with(
          Stream.concat(
                  removed.stream().map(key -> new PartEdit(Part.parse(key), null, null)),
                  uploads.stream()
                      .map(set -> new PartEdit(Part.parse(set.name()), set.hash(), null)))
              .toList());
    }
  }

  record SetFormat(String text) implements PartChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-format");
    }

    @Override
    public ProblemParts edit(ProblemParts parts, List<Upload> uploads) {
      String path = formatFile(parts);
      return parts.with(Part.Kind.FILE.of(path), text).with(Part.Kind.FORMAT.only(), path);
    }
  }

  static String formatFile(ProblemParts parts) {
    String confirmed = parts.text(Part.Kind.FORMAT.only());
    return confirmed.isEmpty() ? FORMAT_FILE : confirmed;
  }
}
