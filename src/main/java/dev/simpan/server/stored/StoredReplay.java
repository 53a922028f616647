package dev.simpan.server.stored;

import static dev.simpan.server.stored.JsonFormat.each;

import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.engine.ReplayStep;
import java.util.List;

/** The stored form of a {@link Replay}. */
public record StoredReplay(List<Turn> steps, int keyStep) {
  record Turn(List<String> grid, List<Figure> status, StoredMessage event) {
    static Turn of(ReplayStep step) {
      return new Turn(
          step.grid(),
          each(step.status(), stat -> new Figure(StoredMessage.of(stat.label()), stat.value())),
          StoredMessage.of(step.event()));
    }

    ReplayStep restore() {
      return new ReplayStep(
          grid,
          each(status, figure -> new ReplayStep.Stat(figure.label().restore(), figure.value())),
          event.restore());
    }
  }

  record Figure(StoredMessage label, String value) {}

  public static StoredReplay of(Replay replay) {
    return new StoredReplay(each(replay.steps(), Turn::of), replay.keyStep());
  }

  public Replay restore() {
    return new Replay(each(steps, Turn::restore), keyStep);
  }
}
