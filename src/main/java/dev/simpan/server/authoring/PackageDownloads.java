package dev.simpan.server.authoring;

import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.export.ExportForm;
import dev.simpan.core.problem.export.PackageExport;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.concurrent.Semaphore;

/** Hands problems out as ICPC packages. */
@Singleton
class PackageDownloads {
  /** Each holds a request's thread. */
  private static final int MAX_WAITING = 16;

  /** A zip's writer remembers every entry until it ends, and there can be 40,000. */
  private final Semaphore exports = new Semaphore(2, true);

  private final Catalog catalog;
  private final PackageCache cache;

  PackageDownloads(Catalog catalog, PackageCache cache) {
    this.catalog = catalog;
    this.cache = cache;
  }

  Response export(Viewer admin, String slug, String format) {
    ExportForm form =
        switch (format.strip().toLowerCase(Locale.ROOT)) {
          case "", "2025-09" -> ExportForm.CURRENT;
          case "legacy" -> ExportForm.LEGACY;
          default -> throw Refusal.invalid("import.unknown-format", SafeText.of(format, 40));
        };
    RevisionContent content = catalog.find(admin, slug).content();
    if (exports.getQueueLength() >= MAX_WAITING) {
      throw Refusal.busy();
    }
    StreamingOutput zip = target -> write(content, slug, form, target);
    return Response.ok(zip, "application/zip")
        .header(
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=" + PackageExport.baseName(slug) + ".zip")
        .build();
  }

  private void write(RevisionContent content, String slug, ExportForm form, OutputStream target)
      throws IOException {
    exports.acquireUninterruptibly();
    try {
      Problem stored = cache.problem(content, content.tests());
      var definition = retitled(stored.definition(), content.settings().title());
      PackageExport.write(
          new Problem(definition, stored.limits(), stored.tests()), slug, form, target);
    } finally {
      exports.release();
    }
  }

  /** An edited title is kept with the revision, not in the package's files. */
  private static ProblemPackage retitled(ProblemPackage definition, Title title) {
    var titles = new HashMap<>(definition.titles());
    titles.keySet().retainAll(definition.statements().keySet());
    if (titles.isEmpty()) {
      titles.put(UiLanguage.ENGLISH.code(), title.english());
    }
    for (UiLanguage uiLanguage : UiLanguage.values()) {
      if (definition.statements().containsKey(uiLanguage.code())
          || !title.english().equals(title.korean())) {
        titles.put(uiLanguage.code(), title.text(uiLanguage));
      }
    }
    return definition.withTitles(titles);
  }
}
