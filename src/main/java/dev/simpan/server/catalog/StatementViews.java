package dev.simpan.server.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.problem.statement.RenderedStatement;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prepares a revision's statement, its pictures and its samples for a browser. */
@Singleton
public class StatementViews {
  private static final int CACHED_CHARACTERS = 8_000_000;
  private static final int MAX_SAMPLES = 50;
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
   * @param samples the first of them, where there are very many
   */
  public record View(
      String html, @Nullable String pdfUrl, List<ShownSample> samples, int sampleCount) {
    int length() {
      return html.length()
          + samples.stream()
              .mapToInt(sample -> sample.input().text().length() + sample.answer().text().length())
              .sum();
    }
  }

  public record ShownSample(int number, Blobs.Excerpt input, Blobs.Excerpt answer) {}

  private record Key(long revisionId, UiLanguage uiLanguage, String filesUrl) {}

  /** The route at {@code filesUrl} must answer with {@link #file}. */
  public View view(long revisionId, RevisionContent content, UiLanguage uiLanguage, String filesUrl)
      throws IOException {
    var key = new Key(revisionId, uiLanguage, filesUrl);
    View view = views.getIfPresent(key);
    return view != null ? view : prepare(key, content);
  }

  /** A picture or the PDF of a statement. */
  public Response file(RevisionContent content, String name) throws IOException {
    var file =
        Statements.file(packages.definition(content), name)
            .orElseThrow(() -> Refusal.notFound("web.not-found"));
    return Response.ok(file.path().toFile(), file.mediaType()).build();
  }

  /** One at a time, since rendering takes many times the memory of its result. */
  private synchronized View prepare(Key key, RevisionContent content) throws IOException {
    View view = views.getIfPresent(key);
    if (view == null) {
      var statement =
          Statements.render(packages.definition(content), key.uiLanguage(), key.filesUrl())
              .orElse(null);
      var samples = content.tests().stream().filter(RevisionTest::sample).toList();
      view =
          new View(
              statement instanceof RenderedStatement.Html html ? html.html() : "",
              statement instanceof RenderedStatement.Pdf pdf ? pdf.url() : null,
              excerpts(samples),
              samples.size());
      views.put(key, view);
    }
    return view;
  }

  private List<ShownSample> excerpts(List<RevisionTest> samples) {
    var shown = new ArrayList<ShownSample>();
    int room = ALL_SAMPLES_BYTES;
    for (RevisionTest test : samples.subList(0, Math.min(samples.size(), MAX_SAMPLES))) {
      int each = Math.max(LEAST_SAMPLE_BYTES, Math.min(MOST_SAMPLE_BYTES, room / 2));
      var input = blobs.excerpt(test.input(), each);
      var answer = blobs.excerpt(test.answer(), each);
      room -= input.text().length() + answer.text().length();
      shown.add(new ShownSample(shown.size() + 1, input, answer));
    }
    return shown;
  }
}
