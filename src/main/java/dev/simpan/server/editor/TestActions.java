package dev.simpan.server.editor;

import dev.simpan.core.explain.input.TestGeneration;
import dev.simpan.core.problem.Sha256;
import dev.simpan.core.problem.edit.DraftTest;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.reference.TextNormaliser;
import dev.simpan.core.problem.upload.NamedTests;
import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Home;
import dev.simpan.server.editor.jobs.EditorJob;
import dev.simpan.server.editor.jobs.EditorJobs;
import dev.simpan.server.editor.jobs.GenerationJob;
import dev.simpan.server.editor.jobs.JobKind;
import dev.simpan.server.editor.jobs.StoredAddition;
import dev.simpan.server.editor.jobs.StoredOffers;
import dev.simpan.server.editor.store.CopyChanges;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** What the editor's buttons do with tests. */
@Singleton
class TestActions {
  private static final int MAX_GENERATED = 200;
  private static final int MAX_NAME_BYTES = 200;

  private final WorkingCopies copies;
  private final EditorJobs jobs;
  private final Blobs blobs;
  private final Home home;

  TestActions(WorkingCopies copies, EditorJobs jobs, Blobs blobs, Home home) {
    this.copies = copies;
    this.jobs = jobs;
    this.blobs = blobs;
    this.home = home;
  }

  /** They are validated and answered later, with all others. A fault in the files adds none. */
  void upload(WorkingCopy copy, Viewer viewer, List<Form.FilePart> files) throws IOException {
    try (var scratch = home.newScratch()) {
      var log = new FaultLog();
      List<DraftTest> paired =
          NamedTests.ofUpload(
              files.stream()
                  .map(file -> new UploadedFile(file.fileName(), file.content()))
                  .toList(),
              scratch.path(),
              log);
      var byInput = new HashMap<String, String>();
      copy.parts()
          .tests()
          .forEach(test -> byInput.put(copy.parts().hash(Part.Kind.INPUT.of(test)), test));
      var sent = new HashSet<String>();
      var batch = new Blobs.Batch();
      var additions = new ArrayList<Consumer<CopyChanges>>();
      for (DraftTest test : paired) {
        try {
          Path input = normalised(test.input(), scratch);
          Path answer = test.answer() == null ? null : normalised(test.answer(), scratch);
          String inputHash = Sha256.ofFile(input);
          String known = byInput.get(inputHash);
          if (!sent.add(inputHash)) {
            log.warn(test.name(), Message.of("edit.sent-twice"));
          } else if (known == null) {
            batch.add(input);
            String answerHash = answer == null ? null : batch.add(answer);
            String name = SafeText.of(test.name().isBlank() ? "test" : test.name(), MAX_NAME_BYTES);
            additions.add(changes -> changes.addTest(name, inputHash, answerHash));
          } else if (answer != null
              && !Sha256.ofFile(answer).equals(copy.parts().hash(Part.Kind.ANSWER.of(known)))) {
            String answerHash = batch.add(answer);
            additions.add(changes -> changes.set(Part.Kind.ANSWER.of(known), answerHash));
            log.warn(test.name(), Message.of("edit.answer-replaced", known));
          }
        } catch (ProblemException e) {
          log.error(test.name(), e.reason());
        }
      }
      if (log.sound()) {
        copies.change(
            copy.slug(), batch, changes -> additions.forEach(addition -> addition.accept(changes)));
      }
      int added = log.sound() ? additions.size() : 0;
      jobs.record(
          JobKind.ADDITION,
          copy.problemId(),
          viewer,
          StoredAddition.of(added, log.sound() ? paired.size() - added : 0, log.findings()));
    }
  }

  void generate(WorkingCopy copy, Viewer viewer, Form form) throws IOException {
    String origin = form.text(GenerationJob.ORIGIN);
    if (TestGeneration.Origin.of(
            copy.hasEngine(), copy.uses(Part.Kind.GENERATOR), copy.uses(Part.Kind.FORMAT))
        .stream()
        .noneMatch(known -> known.name().equals(origin))) {
      throw Refusal.conflict("edit.nothing-generates");
    }
    var request = new HashMap<>(Map.of(GenerationJob.ORIGIN, origin));
    for (TestGeneration.Scale scale : TestGeneration.Scale.values()) {
      String typed = form.text(scale.name());
      request.put(
          scale.name(),
          Integer.toString(
              typed.isBlank() ? 0 : Form.number(typed, 0, MAX_GENERATED, "admin.bad-count")));
    }
    jobs.forget(JobKind.ADDITION, copy.problemId(), viewer);
    jobs.order(JobKind.GENERATION, copy.problemId(), viewer, request);
  }

  /** Adds those of the inputs that the search for stronger tests has offered. */
  void takeOffers(WorkingCopy copy, Viewer viewer, List<String> chosen) {
    List<String> offered =
        jobs.latest(JobKind.STRENGTHENING, copy.problemId(), viewer)
            .map(EditorJob::result)
            .map(StoredOffers::inputs)
            .orElse(List.of());
    List<String> inputs = chosen.stream().distinct().toList();
    if (inputs.isEmpty()) {
      throw Refusal.invalid("admin.no-test-chosen");
    }
    if (!offered.containsAll(inputs) || blobs.sizes(inputs).size() < inputs.size()) {
      throw Refusal.conflict("edit.offers-gone");
    }
    copies.change(
        copy.slug(),
        changes -> inputs.forEach(input -> changes.addTest("counterexample", input, null)));
    jobs.forget(JobKind.STRENGTHENING, copy.problemId(), viewer);
    jobs.record(
        JobKind.ADDITION,
        copy.problemId(),
        viewer,
        StoredAddition.of(inputs.size(), 0, Findings.NONE));
  }

  void remove(String slug, List<String> tests) {
    Set<String> chosen = required(tests);
    copies.change(
        slug,
        changes ->
            changes.copy().parts().all().stream()
                .filter(
                    part ->
                        part.isOfATest()
                            || part.kind() == Part.Kind.NOTE_EN
                            || part.kind() == Part.Kind.NOTE_KO)
                .filter(part -> chosen.contains(part.name()))
                .forEach(part -> changes.set(part, null)));
  }

  void mark(String slug, List<String> tests, boolean sample) {
    Set<String> chosen = required(tests);
    copies.change(
        slug,
        changes ->
            changes.copy().parts().tests().stream()
                .filter(chosen::contains)
                .forEach(test -> changes.setSample(test, sample)));
  }

  /** Drops every answer, so that the first right solution gives them anew. */
  void answerAgain(String slug) {
    copies.change(
        slug,
        changes -> {
          ProblemParts parts = changes.copy().parts();
          parts.tests().stream()
              .filter(test -> parts.has(Part.Kind.INPUT.of(test)))
              .forEach(test -> changes.set(Part.Kind.ANSWER.of(test), null));
        });
  }

  static Set<String> required(List<String> tests) {
    if (tests.isEmpty()) {
      throw Refusal.invalid("admin.no-test-chosen");
    }
    return Set.copyOf(tests);
  }

  private static Path normalised(Path file, Home.Scratch scratch)
      throws ProblemException, IOException {
    Path clean = Files.createTempFile(scratch.path(), "", "");
    TextNormaliser.copy(file, clean);
    return clean;
  }
}
