package dev.simpan.server.editor;

import dev.simpan.core.explain.Readiness;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.editor.jobs.EditorJob;
import dev.simpan.server.editor.jobs.StoredTrial;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.stored.JsonFormat;
import dev.simpan.server.stored.StoredMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What a problem still lacks, and whether its learners will get explanations. */
public final class Checklist {
  private static final int AMPLE_HIDDEN_TESTS = 10;

  public enum State {
    DONE,
    /** It can be published without this. */
    ADVICE,
    MISSING
  }

  /** The tab is where it is mended. */
  public record Item(State state, Message text, List<Message> details, EditorTab tab) {}

  private final List<Item> items = new ArrayList<>();

  private Checklist() {}

  /** As far as can be told without running anything. */
  static boolean isDone(EditorTab tab, WorkingCopy copy) {
    List<Item> own =
        new Checklist().parts(copy).items.stream().filter(item -> item.tab() == tab).toList();
    return !own.isEmpty() && own.stream().allMatch(item -> item.state() == State.DONE);
  }

  static List<Item> of(WorkingCopy copy, EditorJob<StoredTrial> job, boolean searching) {
    var list = new Checklist().parts(copy);
    StoredTrial trial = job.result();
    if (trial != null && job.finished()) {
      list.runs(copy, trial);
      list.explanations(copy, trial, searching);
    }
    return list.items;
  }

  private Checklist parts(WorkingCopy copy) {
    ProblemParts parts = copy.parts();
    int samples = parts.samples().size();
    int hidden = parts.tests().size() - samples;
    boolean titled =
        Stream.of(UiLanguage.values())
            .anyMatch(language -> !parts.text(Part.Kind.TITLE.of(language.code())).isBlank());
    boolean solved =
        copy.hasEngine()
            || copy.solutions().stream().anyMatch(path -> copy.promiseOf(path).equals("accepted"));
    boolean described =
        copy.hasEngine()
            || copy.uses(Part.Kind.FORMAT)
            || copy.uses(Part.Kind.GENERATOR)
            || !copy.validators().isEmpty();
    add("statement", titled && copy.hasStatement(), State.MISSING, EditorTab.STATEMENT);
    add("samples", samples > 0, State.ADVICE, EditorTab.STATEMENT, samples);
    add("solution", solved, State.MISSING, EditorTab.SOLUTIONS);
    add("format", described, State.ADVICE, EditorTab.FORMAT);
    add(
        "tests",
        hidden >= AMPLE_HIDDEN_TESTS,
        hidden == 0 ? State.MISSING : State.ADVICE,
        EditorTab.TESTS,
        hidden);
    return this;
  }

  private void runs(WorkingCopy copy, StoredTrial trial) {
    if (trial.solutions().stream()
        .allMatch(solution -> solution.promise() == ExpectedVerdict.ACCEPTED)) {
      add("wrong", false, State.ADVICE, EditorTab.SOLUTIONS);
    }
    if (!trial.solutions().isEmpty()) {
      List<Message> surprises =
          trial.surprises().stream()
              .map(
                  solution ->
                      Message.of(
                          solution.caught() || solution.runs().isEmpty()
                              ? "edit.check-surprise"
                              : "edit.check-uncaught",
                          solution.fileName()))
              .toList();
      boolean rightFails =
          trial.surprises().stream()
              .anyMatch(
                  solution -> solution.promise() == ExpectedVerdict.ACCEPTED && solution.caught());
      add("verdicts", surprises, rightFails ? State.MISSING : State.ADVICE, EditorTab.SOLUTIONS);
    }
    if (copy.uses(Part.Kind.FORMAT)) {
      add(
          "bounds",
          JsonFormat.each(trial.unreached(), StoredMessage::restore),
          State.ADVICE,
          EditorTab.TESTS);
    }
  }

  private void explanations(WorkingCopy copy, StoredTrial trial, boolean searching) {
    boolean ready = Objects.equals(trial.explained(), true);
    List<Message> said = JsonFormat.each(trial.explanation(), StoredMessage::restore);
    if (!searching || !copy.policy().explanations()) {
      said = List.of(Message.of(searching ? "edit.check-switched-off" : "readiness.no-searches"));
      ready = false;
    } else if (said.stream().anyMatch(message -> Readiness.LACKS.contains(message.key()))) {
      // Those name a package's folders, which the items above do without.
      said = List.of(Message.of("edit.check-needs"));
    }
    items.add(
        new Item(
            ready ? State.DONE : State.ADVICE,
            Message.of(ready ? "edit.check-explained" : "edit.check-explained-lacking"),
            said,
            EditorTab.FORMAT));
  }

  private void add(String name, boolean done, State otherwise, EditorTab tab, Object... arguments) {
    items.add(new Item(done ? State.DONE : otherwise, text(name, done, arguments), List.of(), tab));
  }

  private void add(String name, List<Message> faults, State otherwise, EditorTab tab) {
    items.add(
        new Item(
            faults.isEmpty() ? State.DONE : otherwise, text(name, faults.isEmpty()), faults, tab));
  }

  private static Message text(String name, boolean done, Object... arguments) {
    return Message.of("edit.check-" + name + (done ? "" : "-lacking"), arguments);
  }
}
