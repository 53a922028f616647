package dev.simpan.server.authoring;

import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.foreign.PackageRoot;
import dev.simpan.core.problem.foreign.PackageSplitter;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.database.Home;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.publishing.Placement;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;

/** Begins a revision for each problem in an upload. */
@Singleton
class Imports {
  private static final int MAX_NAME_BYTES = 200;
  private static final int MAX_SLUG_LENGTH = 64;

  /** For a hyphen and a number, twice. */
  private static final int LEAST_SUFFIX_LENGTH = 10;

  private final Drafts drafts;
  private final ImportBatches batches;
  private final Home home;

  Imports(Drafts drafts, ImportBatches batches, Home home) {
    this.drafts = drafts;
    this.batches = batches;
    this.home = home;
  }

  /** Without a slug, the file's name gives one. Of several problems, it is the prefix. */
  NewImport begin(Viewer author, Form form) throws IOException {
    var files = FormFields.files(form, "package");
    if (files.size() > 1) {
      throw Refusal.invalid("admin.one-package");
    }
    Form.FilePart upload = files.get(0);
    String fileName = SafeText.of(upload.fileName(), MAX_NAME_BYTES);
    String typed = form.text("slug").strip();
    String slug = typed.isEmpty() ? slugOfFile(fileName) : typed;
    Drafts.requireSlug(slug);
    Placement placement = FormFields.placement(form);
    try (var scratch = home.newScratch()) {
      List<PackageSplitter.Piece> pieces =
          PackageSplitter.split(upload.content(), scratch.path(), UploadLimits.DEFAULT);
      if (pieces.size() == 1) {
        int revision =
            drafts.beginPackage(
                author,
                slug,
                new PackageChange.Import(fileName),
                files,
                placement,
                /* oneOfMany= */ false);
        return NewImport.of(List.of(new NewRevision(slug, revision)), 0);
      }
      List<String> slugs = slugsOf(slug, pieces.stream().map(PackageSplitter.Piece::name).toList());
      slugs.forEach(own -> drafts.requireFreeOrOwn(author, own));
      long batch = batches.open(fileName);
      var begun = new ArrayList<NewRevision>();
      for (PackageSplitter.Piece piece : pieces) {
        begun.add(
            batches.begin(
                batch,
                author,
                slugs.get(begun.size()),
                SafeText.of(piece.name(), MAX_NAME_BYTES),
                piece.source(),
                placement));
      }
      return NewImport.of(begun, batch);
    } catch (ProblemException e) {
      throw Refusal.tooLarge(e.reason().key(), e.reason().arguments().toArray());
    }
  }

  /** A name in other letters is refused, since what is left of two such names may be the same. */
  private static String slugOfFile(String fileName) {
    String stem = PackageRoot.stemOf(fileName);
    return stem.matches("\\p{ASCII}*") ? plain(stem) : stem;
  }

  /** Each has its name where a slug can hold that, and else its place. */
  static List<String> slugsOf(String prefix, List<String> names) {
    int room = MAX_SLUG_LENGTH - prefix.length();
    if (room < LEAST_SUFFIX_LENGTH) {
      throw Refusal.invalid("import.prefix-too-long", MAX_SLUG_LENGTH - LEAST_SUFFIX_LENGTH);
    }
    var slugs = new LinkedHashSet<String>();
    for (String name : names) {
      String own = plain(name).isEmpty() ? Integer.toString(slugs.size() + 1) : plain(name);
      String wanted =
          prefix
              + "-"
              + own.substring(0, Math.min(own.length(), room - LEAST_SUFFIX_LENGTH / 2 - 1));
      String slug = wanted;
      for (int copy = 2; !slugs.add(slug); copy++) {
        slug = wanted + "-" + copy;
      }
    }
    return List.copyOf(slugs);
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z0-9_-]+", "-")
        .replaceFirst("^[-_]+", "")
        .replaceFirst("-$", "");
  }
}
