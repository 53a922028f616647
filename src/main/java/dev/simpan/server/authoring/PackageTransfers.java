package dev.simpan.server.authoring;

import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.export.PackageExport;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.web.Form;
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

/** Takes ICPC packages in and hands them out. */
@Singleton
class PackageTransfers {
  /** Each holds a request's thread. */
  private static final int MAX_WAITING = 16;

  /** A zip's writer remembers every entry until it ends, and there can be 40,000. */
  private final Semaphore exports = new Semaphore(2, true);

  private final Drafts drafts;
  private final Catalog catalog;
  private final PackageCache cache;

  PackageTransfers(Drafts drafts, Catalog catalog, PackageCache cache) {
    this.drafts = drafts;
    this.catalog = catalog;
    this.cache = cache;
  }

  /** Without a slug, the zip's name gives one. */
  NewRevision beginImport(Viewer author, Form form) throws IOException {
    var files = FormFields.files(form, "package");
    if (files.size() > 1) {
      throw Refusal.invalid("admin.one-package");
    }
    String fileName = SafeText.of(files.get(0).fileName(), 200);
    String slug = form.text("slug").strip();
    if (slug.isEmpty()) {
      slug = fileName.toLowerCase(Locale.ROOT).replaceFirst("\\.(zip|kpp)$", "");
    }
    return new NewRevision(
        slug,
        drafts.beginPackage(
            author, slug, new PackageChange.Import(fileName), files, FormFields.visible(form)));
  }

  Response export(Viewer admin, String slug) throws IOException {
    RevisionContent content = catalog.find(admin, slug).content();
    if (exports.getQueueLength() >= MAX_WAITING) {
      throw Refusal.busy();
    }
    StreamingOutput zip = target -> write(content, slug, target);
    return Response.ok(zip, "application/zip")
        .header(
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=" + PackageExport.baseName(slug) + ".zip")
        .build();
  }

  private void write(RevisionContent content, String slug, OutputStream target) throws IOException {
    exports.acquireUninterruptibly();
    try {
      Problem stored = cache.problem(content, content.tests());
      var definition = retitled(stored.definition(), content.settings().title());
      PackageExport.write(new Problem(definition, stored.limits(), stored.tests()), slug, target);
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
