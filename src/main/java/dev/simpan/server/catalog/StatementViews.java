package dev.simpan.server.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.judge.score.GroupTree;
import dev.simpan.core.judge.score.Score;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.io.Interaction;
import dev.simpan.core.problem.statement.RenderedStatement;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prepares a revision's statement, its pictures and its samples for a browser. */
@Singleton
public class StatementViews {
  private static final int CACHED_CHARACTERS = 8_000_000;
  public static final int MAX_SAMPLES = 50;
  private static final int MAX_ATTACHMENTS = 100;
  static final int MAX_DIALOGUES = 10;
  private static final int MAX_NOTE_BYTES = 16 * 1024;
  private static final int ALL_SAMPLES_BYTES = 256 * 1024;
  private static final int MOST_SAMPLE_BYTES = 64 * 1024;
  private static final int LEAST_SAMPLE_BYTES = 1024;

  private final PackageCache packages;
  private final Blobs blobs;
  private final Cache<Key, View> views =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_CHARACTERS)
          .<Key, View>weigher((key, view) -> view.length())
          .softValues()
          .build();

  StatementViews(PackageCache packages, Blobs blobs) {
    this.packages = packages;
    this.blobs = blobs;
  }

  /**
   * What the tag {@code statement} shows.
   *
   * @param html sanitised; empty where the statement is a PDF
   * @param samples the first of them, where there are very many. None of an interactive problem
   * @param notice how a solution reads and writes, where that is not the usual way
   * @param points what its groups are worth
   */
  public record View(
      String html,
      @Nullable String pdfUrl,
      List<ShownSample> samples,
      int sampleCount,
      List<Attachment> attachments,
      Map<String, String> starters,
      @Nullable Message notice,
      List<ShownDialogue> dialogues,
      @Nullable Score points) {
    public String starter(Language language) {
      return starters.getOrDefault(language.id(), language.starter());
    }

    int length() {
      return html.length()
          + dialogues.size() * Interaction.MAX_BYTES
          + starters.values().stream().mapToInt(String::length).sum()
          + samples.stream()
              .mapToInt(
                  sample ->
                      sample.input().text().length()
                          + sample.answer().text().length()
                          + sample.note().length())
              .sum();
    }
  }

  /** Its note is sanitised HTML, or empty. */
  public record ShownSample(int number, Blobs.Excerpt input, Blobs.Excerpt answer, String note) {
    /** Null where samples have no address yet. */
    public @Nullable String url(String samplesUrl, String side) {
      return samplesUrl.isEmpty() ? null : samplesUrl + number + "." + side;
    }
  }

  public record ShownDialogue(int number, Interaction turns, String note) {}

  public record Attachment(String name, String url) {}

  public record SampleText(Blobs.Excerpt input, Blobs.Excerpt answer) {}

  private record Key(long revisionId, UiLanguage uiLanguage, String filesUrl) {}

  /** The route at {@code filesUrl} must answer with {@link #file}. */
  public View view(long revisionId, RevisionContent content, UiLanguage uiLanguage, String filesUrl)
      throws IOException {
    var key = new Key(revisionId, uiLanguage, filesUrl);
    View view = views.getIfPresent(key);
    return view != null ? view : prepare(key, content);
  }

  /** A picture or the PDF of a statement, or an attachment. */
  public Response file(RevisionContent content, String name) throws IOException {
    String attached =
        name.startsWith(PackageLayout.ATTACHMENTS + "/") ? content.files().get(name) : null;
    if (attached != null) {
      return download(attached);
    }
    var file =
        Statements.file(packages.definition(content), name)
            .orElseThrow(() -> Refusal.notFound("web.not-found"));
    return Response.ok(file.path().toFile(), file.mediaType()).build();
  }

  /** It is never opened as a page of this site. The browser names it by its address. */
  public Response download(String hash) throws IOException {
    return Response.ok(blobs.file(hash).toFile(), MediaType.APPLICATION_OCTET_STREAM)
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment")
        .build();
  }

  /**
   * For a problem that may be in no revision yet. Of many samples, give the first {@link
   * #MAX_SAMPLES}.
   */
  public static View of(
      ProblemPackage definition,
      List<SampleText> samples,
      List<TestPlan.Slot> tests,
      UiLanguage uiLanguage,
      String filesUrl) {
    var statement = Statements.render(definition, uiLanguage, filesUrl).orElse(null);
    var shown = new ArrayList<ShownSample>();
    for (SampleText sample : definition.isInteractive() ? List.<SampleText>of() : samples) {
      int number = shown.size() + 1;
      shown.add(
          new ShownSample(
              number,
              sample.input(),
              sample.answer(),
              note(definition, number, uiLanguage, filesUrl)));
    }
    var starters = new HashMap<String, String>();
    for (Language language : Languages.all()) {
      SmallFile.read(definition.folder().resolve(PackageLayout.starter(language)))
          .ifPresent(code -> starters.put(language.id(), SafeText.of(code, Source.MAX_BYTES)));
    }
    return new View(
        statement instanceof RenderedStatement.Html html ? html.html() : "",
        statement instanceof RenderedStatement.Pdf pdf ? pdf.url() : null,
        shown,
        (int) tests.stream().filter(TestPlan.Slot::sample).count(),
        attachments(definition, filesUrl),
        starters,
        definition.io().notice().orElse(null),
        dialogues(definition, uiLanguage, filesUrl),
        definition.scoring().isScored()
            ? new GroupTree(definition.scoring().scheme(), tests).outline()
            : null);
  }

  private static List<ShownDialogue> dialogues(
      ProblemPackage definition, UiLanguage uiLanguage, String filesUrl) {
    var shown = new ArrayList<ShownDialogue>();
    for (Path file : definition.sampleDialogues().stream().limit(MAX_DIALOGUES).toList()) {
      int number = shown.size() + 1;
      shown.add(
          new ShownDialogue(
              number,
              Interaction.of(SmallFile.read(file).orElse("")),
              note(definition, number, uiLanguage, filesUrl)));
    }
    return shown;
  }

  private static List<Attachment> attachments(ProblemPackage definition, String filesUrl) {
    Path folder = definition.folder().resolve(PackageLayout.ATTACHMENTS);
    return PackageLayout.files(folder).stream()
        .limit(MAX_ATTACHMENTS)
        .map(
            file ->
                new Attachment(
                    folder.relativize(file).toString(),
                    Statements.urlOf(filesUrl, definition.nameOf(file))))
        .toList();
  }

  /** In the reader's language, or else in the other. */
  private static String note(
      ProblemPackage definition, int sample, UiLanguage uiLanguage, String filesUrl) {
    return Stream.concat(Stream.of(uiLanguage), Stream.of(UiLanguage.values()))
        .flatMap(
            language ->
                SmallFile.read(
                    definition.folder().resolve(PackageLayout.sampleNote(sample, language)))
                    .stream())
        .findFirst()
        .map(
            text ->
                Statements.preview(SafeText.of(text, MAX_NOTE_BYTES), filesUrl, file -> true)
                    .html())
        .orElse("");
  }

  /** One at a time, since rendering takes many times the memory of its result. */
  private synchronized View prepare(Key key, RevisionContent content) throws IOException {
    View view = views.getIfPresent(key);
    if (view == null) {
      var samples = content.tests().stream().filter(RevisionTest::sample).toList();
      view =
          of(
              packages.definition(content),
              excerpts(samples),
              content.slots(),
              key.uiLanguage(),
              key.filesUrl());
      views.put(key, view);
    }
    return view;
  }

  private List<SampleText> excerpts(List<RevisionTest> samples) {
    var shown = new ArrayList<SampleText>();
    int room = ALL_SAMPLES_BYTES;
    for (RevisionTest test : samples.subList(0, Math.min(samples.size(), MAX_SAMPLES))) {
      int each = Math.max(LEAST_SAMPLE_BYTES, Math.min(MOST_SAMPLE_BYTES, room / 2));
      var input = blobs.excerpt(test.input(), each);
      var answer = blobs.excerpt(test.answer(), each);
      room -= input.text().length() + answer.text().length();
      shown.add(new SampleText(input, answer));
    }
    return shown;
  }
}
