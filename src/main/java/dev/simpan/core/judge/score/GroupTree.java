package dev.simpan.core.judge.score;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.score.Award;
import dev.simpan.core.problem.score.LegacyScheme;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scheme;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A problem's tests in their groups, as grades come in. A group with no test is left out. */
public final class GroupTree {
  private final Queue<GraderCall> calls = new ArrayDeque<>();
  private final Map<String, GroupNode> tests = new LinkedHashMap<>();
  private final List<GroupNode> shown = new ArrayList<>();
  private final Optional<Scheme> scheme;
  private final GroupNode top;

  public GroupTree(Optional<Scheme> scheme, List<TestPlan.Slot> slots) {
    this.scheme = scheme;
    if (scheme.isEmpty()) {
      top = GroupNode.top(PointFold.PASS_FAIL, calls);
      slots.forEach(slot -> top.addTest(slot.test(), 0));
    } else {
      top =
          scheme.get() instanceof LegacyScheme legacy
              ? byFolders(legacy, slots)
              : byPoints((PointScheme) scheme.get(), slots);
    }
    top.tests().forEach(test -> tests.put(test.name(), test));
    top.advance();
  }

  private GroupNode byPoints(PointScheme points, List<TestPlan.Slot> slots) {
    var samples = slots.stream().filter(TestPlan.Slot::sample).toList();
    var members =
        points.split(slots.stream().filter(slot -> !slot.sample()).toList(), TestPlan.Slot::name);
    var filled =
        IntStream.range(0, members.size())
            .filter(index -> !members.get(index).isEmpty())
            .boxed()
            .toList();
    double max =
        points
            .max()
            .orElseGet(
                () ->
                    points
                        .total()
                        .of(
                            filled.stream()
                                .mapToDouble(index -> points.groups().get(index).points())));
    var whole =
        GroupNode.top(PointFold.ofGroups(points.total(), max, samples.isEmpty() ? 0 : 1), calls);
    var byName = new HashMap<String, GroupNode>();
    if (!samples.isEmpty()) {
      GroupNode group = whole.addGroup(PointGroup.SAMPLES, PointFold.PASS_FAIL, List.of());
      samples.forEach(slot -> group.addTest(slot.test(), 0));
      byName.put(PointGroup.SAMPLES, group);
    }
    for (int index : filled) {
      PointGroup rules = points.groups().get(index);
      List<GroupNode> required =
          rules.requires().stream().filter(byName::containsKey).map(byName::get).toList();
      GroupNode group = whole.addGroup(rules.name(), PointFold.of(rules), required);
      Iterator<Double> worth =
          points
              .worthOf(rules, members.get(index).stream().map(TestPlan.Slot::name).toList())
              .iterator();
      members.get(index).forEach(slot -> group.addTest(slot.test(), worth.next()));
      byName.put(rules.name(), group);
      shown.add(group);
    }
    return whole;
  }

  private GroupNode byFolders(LegacyScheme legacy, List<TestPlan.Slot> slots) {
    var folders = new HashMap<String, GroupNode>();
    var whole = GroupNode.top(foldOf(legacy, LegacyScheme.ROOT), calls);
    folders.put(LegacyScheme.ROOT, whole);
    var folderOf =
        LegacyScheme.foldersOf(
            slots.stream().filter(slot -> !slot.sample()).map(TestPlan.Slot::name).toList());
    for (TestPlan.Slot slot : slots) {
      String folder = slot.sample() ? LegacyScheme.SAMPLE : folderOf.apply(slot.name());
      groupAt(folder, legacy, folders).addTest(slot.test(), foldOf(legacy, folder).worth());
    }
    GroupNode secret = folders.get(LegacyScheme.SECRET);
    if (secret != null) {
      shown.addAll(
          secret.groups().findAny().isPresent() ? secret.groups().toList() : List.of(secret));
    }
    return whole;
  }

  private static GroupNode groupAt(
      String folder, LegacyScheme legacy, Map<String, GroupNode> folders) {
    GroupNode group = folders.get(folder);
    if (group == null) {
      String name =
          folder.equals(LegacyScheme.SAMPLE) ? PointGroup.SAMPLES : LegacyScheme.nameOf(folder);
      group =
          groupAt(LegacyScheme.parentOf(folder), legacy, folders)
              .addGroup(name, foldOf(legacy, folder), List.of());
      folders.put(folder, group);
    }
    return group;
  }

  private static LegacyFold foldOf(LegacyScheme legacy, String folder) {
    return new LegacyFold(
        legacy.at(folder), legacy.checkerScores(), folder.equals(LegacyScheme.ROOT));
  }

  /** The ids of its tests, group by group. */
  public Set<String> tests() {
    return Collections.unmodifiableSet(tests.keySet());
  }

  /** False once it is known that the test has no say. */
  public boolean counts(String test) {
    return node(test).counts();
  }

  /** Takes nothing if it throws. */
  public void record(String test, Verdict verdict, @Nullable Award award) throws ProblemException {
    node(test).settle(node(test).gradeFor(verdict, award));
  }

  public void recordJudgeError(String test) {
    node(test).settle(new Grade(Verdict.JE, 0));
  }

  /** Takes the next group that waits for the package's grader. */
  public Optional<GraderCall> nextCall() {
    return Optional.ofNullable(calls.poll());
  }

  /** Empty until all that counts has settled. */
  public Optional<Verdict> verdict() {
    return top.grade().map(Grade::verdict);
  }

  /** Null for a problem that has no scores. */
  public @Nullable Score score() {
    return score(
        top.grade().orElseThrow().points(), shown.stream().map(GroupNode::result).toList());
  }

  /** What its groups are worth, before any grade. Null for a problem that has no scores. */
  public @Nullable Score outline() {
    return score(0, shown.stream().map(GroupNode::result).toList());
  }

  /** For a program that was never judged to the end. */
  public @Nullable Score noPoints() {
    return score(0, List.of());
  }

  private @Nullable Score score(double points, List<GroupResult> groups) {
    return scheme
        .map(
            rules ->
                new Score(
                    points,
                    top.most(),
                    rules instanceof LegacyScheme legacy && legacy.minimised(),
                    groups))
        .orElse(null);
  }

  private GroupNode node(String test) {
    return requireNonNull(tests.get(test), test);
  }
}
