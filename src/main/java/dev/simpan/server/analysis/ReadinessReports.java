package dev.simpan.server.analysis;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Readiness;
import dev.simpan.core.explain.input.InputPools;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.database.Sql;
import dev.simpan.server.explanation.SearchPolicy;
import dev.simpan.server.queue.Task;
import dev.simpan.server.stored.StoredMessage;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a problem can be explained. Its admin page reaches this by its name. */
@Named
@Singleton
public class ReadinessReports {
  private final AnalysisStore analyses;
  private final SearchPolicy policy;
  private final InputPools pools;
  private final Sql sql;

  ReadinessReports(AnalysisStore analyses, SearchPolicy policy, InputPools pools, Sql sql) {
    this.analyses = analyses;
    this.policy = policy;
    this.pools = pools;
    this.sql = sql;
  }

  /** Null until a worker has tried it, which also begins the problem's pool of inputs. */
  public @Nullable Readiness of(PublishedProblem problem) {
    String basis = policy.basis(problem.content()).orElse(null);
    if (basis == null) {
      return unready(policy.lackOf(problem.content()).orElse(Message.of("readiness.no-searches")));
    }
    CachedAnalysis<Readiness> trial = analyses.ask(AnalysisKind.READINESS, problem, null);
    Readiness tried = trial.result();
    if (tried == null) {
      return trial.failure() == null ? null : unready(trial.failure());
    }
    var remarks = Stream.concat(tried.remarks().stream(), disagreements(basis).stream());
    return new Readiness(tried.ready(), tried.summary(), remarks.distinct().toList());
  }

  /** Whether anything would be searched, were explanations switched on. */
  public boolean isPossible(PublishedProblem problem) {
    return policy.basis(problem.content()).isPresent();
  }

  private static Readiness unready(Message why) {
    return new Readiness(/* ready= */ false, List.of(why), List.of());
  }

  @Produces
  Task task() {
    return new AnalysisTask<>(
        AnalysisKind.READINESS,
        analyses,
        (core, material) ->
            new Explainer(core, pools).readiness(policy.searched(material.content())));
  }

  /** Those that the latest searches met. */
  private List<Message> disagreements(String basis) {
    return sql.list(
        """
        select disagreement from explanation where basis = ? and disagreement is not null
        order by id desc limit 3
        """,
        row -> StoredMessage.FORMAT.read(row.getString(1)),
        basis);
  }
}
