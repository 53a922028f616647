package dev.simpan.server.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.problem.statement.RenderedStatement;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.Tongue;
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
  private static final int CACHED_VIEWS = 100;

  private final PackageCache packages;
  private final Blobs blobs;
  private final Cache<Key, View> views =
      Caffeine.newBuilder().maximumSize(CACHED_VIEWS).softValues().build();

  StatementViews(PackageCache packages, Blobs blobs) {
    this.packages = packages;
    this.blobs = blobs;
  }

  /**
   * What the tag {@code statement} shows.
   *
   * @param html sanitised; empty where the statement is a PDF
   */
  public record View(String html, @Nullable String pdfUrl, List<Sample> samples) {}

  public record Sample(int number, Blobs.Excerpt input, Blobs.Excerpt answer) {}

  private record Key(long revisionId, Tongue tongue, String filesUrl) {}

  /** The route at {@code filesUrl} must answer with {@link #file}. */
  public View view(long revisionId, Content content, Tongue tongue, String filesUrl)
      throws IOException {
    var key = new Key(revisionId, tongue, filesUrl);
    View view = views.getIfPresent(key);
    if (view == null) {
      var statement =
          Statements.render(packages.definition(content), tongue, filesUrl).orElse(null);
      view =
          new View(
              statement instanceof RenderedStatement.Html html ? html.html() : "",
              statement instanceof RenderedStatement.Pdf pdf ? pdf.url() : null,
              samples(content));
      views.put(key, view);
    }
    return view;
  }

  /** A picture or the PDF of a statement. */
  public Response file(Content content, String name) throws IOException {
    var file =
        Statements.file(packages.definition(content), name)
            .orElseThrow(() -> Refusal.notFound("web.not-found"));
    return Response.ok(file.path().toFile(), file.mediaType()).build();
  }

  private List<Sample> samples(Content content) {
    var samples = new ArrayList<Sample>();
    for (StoredTest test : content.tests()) {
      if (test.sample()) {
        samples.add(
            new Sample(
                samples.size() + 1, blobs.excerpt(test.input()), blobs.excerpt(test.answer())));
      }
    }
    return samples;
  }
}
