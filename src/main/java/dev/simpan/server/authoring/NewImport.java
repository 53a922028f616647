package dev.simpan.server.authoring;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;

/**
 * The revisions that an upload has begun. The slug and the revision are the first one's.
 *
 * @param batch 0 where there is only one
 */
public record NewImport(
    String slug, int revision, List<NewRevision> problems, @JsonIgnore long batch) {
  static NewImport of(List<NewRevision> problems, long batch) {
    return new NewImport(problems.get(0).slug(), problems.get(0).revision(), problems, batch);
  }
}
