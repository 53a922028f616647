package dev.simpan.server.web.templating;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.EngineConfiguration;
import io.quarkus.qute.EvalContext;
import io.quarkus.qute.Mapper;
import io.quarkus.qute.Results;
import io.quarkus.qute.ValueResolver;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * Finds a template's variable in the scopes around it. Qute would find the same, but first offers
 * the name to each of some 300 resolvers in every scope between, which took a quarter of a page's
 * time.
 */
@EngineConfiguration
public class OuterScopes implements ValueResolver {
  /** Before the generated resolvers, and after those for a variable of this very scope. */
  private static final int PRIORITY = 14;

  @Override
  public int getPriority() {
    return PRIORITY;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A name stands alone if its base is the scope itself.
  public boolean appliesTo(EvalContext context) {
    return context.getParams().isEmpty()
        && context.getBase() == context.resolutionContext().getData()
        && holder(context) != null;
  }

  @Override
  public CompletionStage<Object> resolve(EvalContext context) {
    return requireNonNull(holder(context)).getAsync(context.getName());
  }

  private static @Nullable Mapper holder(EvalContext context) {
    for (var scope = context.resolutionContext(); scope != null; scope = scope.getParent()) {
      if (scope.getData() instanceof Mapper variables) {
        if (variables.appliesTo(context.getName())
            && !Results.isNotFound(
                variables.getAsync(context.getName()).toCompletableFuture().join())) {
          return variables;
        }
      } else if (scope.getData() != null) {
        return null;
      }
    }
    return null;
  }
}
