package dev.simpan.server.submission;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.web.Listing;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The templates of submissions. */
@CheckedTemplate(basePath = "submission")
final class SubmissionTemplates {
  private SubmissionTemplates() {}

  static native TemplateInstance show(SubmissionReport report, RawString listing);

  static native TemplateInstance result(SubmissionReport report);

  static native TemplateInstance diff(
      SubmissionReport newer,
      @Nullable SubmissionReport older,
      List<Long> others,
      DiffPages.@Nullable Table diff,
      int maxLines);

  static native TemplateInstance list(
      Listing<SubmissionLists.Item> submissions,
      SubmissionFilter filter,
      List<Catalog.Item> problems,
      List<Verdict> verdicts,
      boolean everyones,
      @Nullable String rejudged);

  static native TemplateInstance rejudge(long count);
}
