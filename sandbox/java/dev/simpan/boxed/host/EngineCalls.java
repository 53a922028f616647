package dev.simpan.boxed.host;

import dev.simpan.engine.Engine;
import dev.simpan.engine.InvalidInputException;
import dev.simpan.engine.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** The calls that the judge can make of an engine. */
final class EngineCalls<G> {
  /** The boldest cuts come first, so a large input loses only its timid ones to this bound. */
  private static final int MAX_SMALLER_LETTERS = 4 << 20;

  private final Engine<G> engine;

  EngineCalls(Engine<G> engine) {
    this.engine = engine;
  }

  Reply answer(String call, List<String> arguments) throws InvalidInputException {
    var reply = new Reply(Reply.DONE);
    return switch (call) {
      case "mistakes" ->
          reply.list(engine.mistakes(), (r, m) -> r.text(m.id()).bilingual(m.hint()));
      case "generate" ->
          reply.optional(
              engine.generate(
                  Long.parseLong(arguments.get(0)), Integer.parseInt(arguments.get(1))));
      case "sample" -> sample(arguments);
      default -> play(call, engine.parse(arguments.get(0)), arguments.stream().skip(1).toList());
    };
  }

  /** Takes the first seed, the size, the count and the ids of wrong rules. */
  private Reply sample(List<String> arguments) throws InvalidInputException {
    long firstSeed = Long.parseLong(arguments.get(0));
    int size = Integer.parseInt(arguments.get(1));
    List<String> mistakes = arguments.subList(3, arguments.size());
    var games = new LinkedHashMap<String, G>();
    for (int index = 0; index < Integer.parseInt(arguments.get(2)); index++) {
      Optional<String> input = engine.generate(firstSeed + index, size);
      if (input.isPresent()) {
        games.put(input.get(), engine.parse(input.get()));
      }
    }
    games.values().removeIf(game -> !engine.warnings(game).isEmpty());
    return new Reply(Reply.DONE)
        .list(
            List.copyOf(games.entrySet()),
            (reply, game) ->
                reply
                    .text(game.getKey())
                    .text(engine.solve(game.getValue()))
                    .list(mistakes, (r, id) -> r.optional(attempt(id, game.getValue()))));
  }

  private Reply play(String call, G game, List<String> mistakes) {
    var reply = new Reply(Reply.DONE);
    return switch (call) {
      case "solve" -> reply.list(engine.warnings(game), Reply::remark).text(engine.solve(game));
      case "smaller" -> reply.list(bounded(engine.smaller(game)), Reply::text);
      case "steps" -> {
        var rules = mistakes.isEmpty() ? engine : mistaken(mistakes.get(0));
        yield reply.list(rules.steps(game), EngineCalls::step);
      }
      case "solve-wrongly" -> reply.list(mistakes, (r, id) -> r.optional(attempt(id, game)));
      default -> throw new IllegalArgumentException("No call " + call);
    };
  }

  private Engine<G> mistaken(String id) {
    for (var mistake : engine.mistakes()) {
      if (mistake.id().equals(id)) {
        return mistake.engine();
      }
    }
    throw new IllegalArgumentException("No mistake " + id);
  }

  /** A wrong rule may well crash, as the programs that follow it do. */
  private Optional<String> attempt(String id, G game) {
    var rules = mistaken(id);
    try {
      return Optional.of(rules.solve(game));
    } catch (RuntimeException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  private static List<String> bounded(List<String> inputs) {
    var kept = new ArrayList<String>();
    long letters = 0;
    for (String input : inputs) {
      if (letters > MAX_SMALLER_LETTERS) {
        break;
      }
      kept.add(input);
      letters += input.length();
    }
    return kept;
  }

  private static void step(Reply reply, Step step) {
    reply
        .list(step.grid(), Reply::text)
        .list(step.status(), (r, stat) -> r.bilingual(stat.label()).text(stat.value()))
        .bilingual(step.event());
  }
}
