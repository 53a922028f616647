package dev.simpan.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.language.Language;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.edit.OutputRule;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.change.Upload;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.UnaryOperator;

/** What the editor's buttons do with pictures, attachments and programs. */
@Singleton
class FileActions {
  private static final int MAX_PICTURE_MEBIBYTES = 16;
  private static final int MAX_ATTACHMENT_MEBIBYTES = 64;
  private static final int MAX_FILES = 100;
  private static final int MAX_NAME_BYTES = 120;

  private final WorkingCopies copies;

  FileActions(WorkingCopies copies) {
    this.copies = copies;
  }

  /**
   * Gives the names by which a statement refers to them. One that is there already is kept once.
   */
  List<String> addPictures(String slug, List<Form.FilePart> pictures) throws IOException {
    for (Form.FilePart picture : pictures) {
      if (Statements.pictureType(picture.fileName()).isEmpty()) {
        throw Refusal.invalid(
            "edit.not-a-picture", SafeText.of(picture.fileName(), MAX_NAME_BYTES));
      }
    }
    // A name with spaces or brackets would need escaping in Markdown.
    return add(
        slug,
        PackageLayout.STATEMENT,
        pictures,
        MAX_PICTURE_MEBIBYTES,
        name -> name.replaceAll("[^\\p{L}\\p{N}._-]+", "-"),
        /* replaces= */ false);
  }

  /** One with the name of an earlier one takes its place. */
  void addAttachments(String slug, List<Form.FilePart> files) throws IOException {
    add(
        slug,
        PackageLayout.ATTACHMENTS,
        files,
        MAX_ATTACHMENT_MEBIBYTES,
        name -> name,
        /* replaces= */ true);
  }

  /** A file or a program, with all that is said of it. */
  void remove(String slug, String path) {
    copies.change(
        slug,
        changes -> {
          ProblemParts parts = changes.copy().parts();
          for (Part part : parts.all()) {
            boolean about =
                switch (part.kind()) {
                  case FILE, HINT_EN, HINT_KO, LANGUAGE, PROMISE -> part.isWithin(path);
                  case FORMAT, GENERATOR -> parts.text(part).equals(path);
                  default -> false;
                };
            if (about) {
              changes.set(part, null);
            }
          }
        });
  }

  /** Begins a checker, a generator or a validator from its template, unless there is one. */
  void begin(String slug, String role, Language language) {
    String name = role + "." + language.extensions().get(0);
    String folder =
        switch (role) {
          case "checker" -> PackageLayout.OUTPUT_VALIDATOR;
          case "generator" -> "generators";
          case "validator" -> PackageLayout.INPUT_VALIDATORS;
          default -> throw Refusal.invalid("web.malformed");
        };
    String template = template(name);
    Part file = Part.Kind.FILE.of(folder + "/" + name);
    copies.change(
        slug,
        changes -> {
          if (!changes.copy().parts().has(file)) {
            changes.setText(file, template);
          }
          if (role.equals("checker")) {
            changes.set(Part.Kind.CONVENTION.only(), null);
            changes.setText(
                Part.Kind.COMPARISON.only(), PartsReader.wordOf(OutputRule.Way.CHECKER));
          } else if (role.equals("generator")) {
            changes.setText(Part.Kind.GENERATOR.only(), file.name());
          }
        });
  }

  private static String template(String name) {
    try (var text = FileActions.class.getResourceAsStream("/programs/" + name + ".txt")) {
      if (text == null) {
        throw Refusal.invalid("web.malformed");
      }
      return new String(text.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> add(
      String slug,
      String folder,
      List<Form.FilePart> files,
      int maxMebibytes,
      UnaryOperator<String> tidy,
      boolean replaces)
      throws IOException {
    if (files.isEmpty()) {
      return List.of();
    }
    var batch = new Blobs.Batch();
    var uploads = new ArrayList<Upload>();
    for (Form.FilePart file : files) {
      String sent =
          Normalizer.normalize(
              file.fileName().replaceFirst("(?s).*[/\\\\]", ""), Normalizer.Form.NFC);
      if (file.size() > (long) maxMebibytes << 20) {
        throw Refusal.tooLarge(
            "edit.file-too-large", SafeText.of(sent, MAX_NAME_BYTES), maxMebibytes);
      }
      uploads.add(
          new Upload(tidy.apply(sent).replaceFirst("^[-.]+", ""), batch.add(file.content())));
    }
    var names = new ArrayList<String>();
    copies.change(
        slug,
        batch,
        changes -> {
          var hashes = new HashMap<String, String>();
          ProblemParts parts = changes.copy().parts();
          parts
              .files(folder)
              .forEach(path -> hashes.put(path, parts.hash(Part.Kind.FILE.of(path))));
          int room = Math.max(MAX_FILES, hashes.size());
          for (Upload upload : uploads) {
            String name = upload.name();
            for (int copy = 2;
                !replaces
                    && !hashes
                        .getOrDefault(folder + "/" + name, upload.hash())
                        .equals(upload.hash());
                copy++) {
              name = upload.name().replaceFirst("(\\.\\w+)?$", "-" + copy + "$1");
            }
            hashes.put(folder + "/" + name, upload.hash());
            changes.set(Part.Kind.FILE.of(folder + "/" + name), upload.hash());
            names.add(name);
          }
          if (hashes.size() > room) {
            throw Refusal.tooLarge("edit.too-many-files", MAX_FILES);
          }
        });
    return names;
  }
}
