package dev.simpan.server.web;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import io.quarkus.qute.EngineConfiguration;
import io.quarkus.qute.EvalContext;
import io.quarkus.qute.NamespaceResolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/**
 * Gives templates their text.
 *
 * <ul>
 *   <li>{@code {t:say('web.menu')}} or {@code {t:say('submission.title', id)}} says a key
 *   <li>{@code {t:say(message)}} says a {@link Message}
 *   <li>{@code {t:name('verdict', value)}} says the key {@code verdict.<value in lower case>}
 * </ul>
 */
@EngineConfiguration
public class Translations implements NamespaceResolver {
  static final String UI_LANGUAGE = "uiLanguage";

  @Override
  public String getNamespace() {
    return "t";
  }

  @Override
  public CompletionStage<Object> resolve(EvalContext context) {
    var uiLanguage = (UiLanguage) context.getAttribute(UI_LANGUAGE);
    // A page says a hundred of these, and streams were a tenth of its cost.
    var values = new ArrayList<Object>();
    for (var parameter : context.getParams()) {
      values.add(
          parameter.isLiteral()
              ? parameter.getLiteral()
              : context.evaluate(parameter).toCompletableFuture().join());
    }
    return CompletableFuture.completedFuture(uiLanguage.say(message(context.getName(), values)));
  }

  private static Message message(String function, List<Object> values) {
    Object first = values.get(0);
    if (first instanceof Message message) {
      return message;
    }
    if (function.equals("name")) {
      String name = values.get(1).toString().toLowerCase(Locale.ROOT).replace('_', '-');
      return Message.of(first + "." + name, values.subList(2, values.size()).toArray());
    }
    return Message.of(first.toString(), values.subList(1, values.size()).toArray());
  }
}
