package dev.simpan.core.format.infer;

import dev.simpan.core.format.infer.LayoutMatcher.LayoutListener;
import dev.simpan.core.format.infer.LayoutPart.LineLoop;
import dev.simpan.core.format.infer.LayoutPart.SingleLine;
import dev.simpan.core.format.infer.LineShape.ShapeKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest layout that fits some inputs, best first. A layout grows by a line, by rows of
 * one shape, or by wrapping its last parts in a loop. What explains less, such as a list of any
 * length, costs more.
 */
final class LayoutSearch {
  private static final long MAX_WORK = 3_000_000;
  private static final int MAX_VISIBLE = 8;
  private static final int MAX_BODY = 12;
  private static final double LINE = 1;
  private static final double LOOP = 0.3;
  private static final double TO_TERMINATOR = 4;
  private static final double TO_END = 8;

  /** Cases whose own counts add up to the whole input are no chance, unlike so many bare rows. */
  private static final double COUNTED_CASES = -2.5;

  private static final double COMMANDS = 2;
  private static final double FREE = 7;
  private static final double MIXED_COLUMN = 1.5;
  private static final Pattern TERMINATOR = Pattern.compile("(0|-1|0\\.0+)( (0|-1|0\\.0+))*|\\D+");

  private final List<SplitInput> inputs;
  private final Predicate<String> isPublic;
  private final @Nullable String terminator;
  private final PriorityQueue<PartialLayout> queue =
      new PriorityQueue<>(Comparator.comparingDouble(PartialLayout::cost));
  private final IdentityHashMap<PartialLayout, List<GuessedCount>> knownCounts =
      new IdentityHashMap<>();
  private @Nullable PartialLayout best;
  private long work;

  private interface ShapeOffer {
    /** Queues the part with lines of that shape, and says whether it fits. */
    boolean queue(LineShape shape, double cost);
  }

  /** Where one input stands. */
  private static final class InputPlace {
    final SplitInput input;
    final int line;
    final long[] slots;

    InputPlace(SplitInput input, int line, long[] slots) {
      this.input = input;
      this.line = line;
      this.slots = slots;
    }
  }

  /**
   * @param before the layout without its last part
   * @param slot the first free one
   */
  private record PartialLayout(
      @Nullable PartialLayout before,
      List<LayoutPart> parts,
      List<InputPlace> places,
      List<Integer> visible,
      int slot,
      double cost) {}

  /** What the lines that a part would cover look like. */
  private static final class LineSurvey implements LayoutListener {
    final int[] kinds = new int[LineShape.MAX_FIELDS];
    final Set<String> firstWords = new HashSet<>();
    int narrowest = Integer.MAX_VALUE;
    int widest;
    int lines;
    boolean hasWords;
    boolean uneven;

    @Override
    public void line(LineShape shape, SplitInput input, int line) {
      int width = input.width(line);
      narrowest = Math.min(narrowest, width);
      widest = Math.max(widest, width);
      uneven |= !input.isEven(line);
      lines++;
      for (int column = 0; column < Math.min(width, kinds.length); column++) {
        boolean numeric = input.isNumeric(line, column);
        kinds[column] |= numeric ? 1 : 2;
        hasWords |= !numeric;
      }
      if (width > 0 && firstWords.size() <= 20) {
        firstWords.add(input.token(line, 0));
      }
    }

    boolean isMixed(int columns) {
      return Arrays.stream(kinds).limit(columns).anyMatch(kind -> kind == 3);
    }

    boolean isAlikeFrom(int column) {
      return Arrays.stream(kinds).skip(column).filter(kind -> kind != 0).distinct().count() <= 1;
    }
  }

  private LayoutSearch(List<SplitInput> inputs, Predicate<String> isPublic) {
    this.inputs = inputs;
    this.isPublic = isPublic;
    Set<String> lastLines =
        inputs.stream().map(in -> in.line(Math.max(0, in.lines() - 1))).collect(Collectors.toSet());
    String last = lastLines.iterator().next();
    boolean shared = lastLines.size() == 1 && !last.isEmpty() && last.length() <= 40;
    this.terminator =
        shared
                && (inputs.size() > 2 || TERMINATOR.matcher(last).matches())
                && Stream.of(last.split(" ", -1)).allMatch(isPublic)
            ? last
            : null;
  }

  static Optional<List<LayoutPart>> find(List<SplitInput> inputs, Predicate<String> isPublic) {
    return new LayoutSearch(inputs, isPublic).run();
  }

  private Optional<List<LayoutPart>> run() {
    List<InputPlace> starts =
        inputs.stream().map(in -> new InputPlace(in, 0, new long[0])).toList();
    queue.add(new PartialLayout(null, List.of(), starts, List.of(), 0, 0));
    while (!queue.isEmpty() && work < MAX_WORK) {
      PartialLayout layout = queue.remove();
      if (best != null && best.cost() <= layout.cost()) {
        break;
      }
      if (layout.slot() + LineShape.SLOTS <= LayoutMatcher.MAX_SLOTS) {
        addLine(layout);
      }
      wrap(layout);
    }
    return Optional.ofNullable(best).map(PartialLayout::parts);
  }

  private void addLine(PartialLayout layout) {
    shapes(layout, SingleLine::new, false, 0);
    if (terminator != null) {
      shapes(
          layout,
          row -> new LineLoop(null, terminator, List.of(new SingleLine(row))),
          true,
          TO_TERMINATOR);
    }
    shapes(layout, row -> new LineLoop(null, null, List.of(new SingleLine(row))), true, TO_END);
    for (GuessedCount count : counts(layout)) {
      double cost = LOOP + count.cost();
      shapes(layout, row -> new LineLoop(count, null, List.of(new SingleLine(row))), true, cost);
    }
  }

  /** The counts that fit into what is left of each input, and that differ on these inputs. */
  private List<GuessedCount> counts(PartialLayout layout) {
    return knownCounts.computeIfAbsent(layout, this::findCounts);
  }

  private List<GuessedCount> findCounts(PartialLayout layout) {
    var counts = new ArrayList<>(GuessedCount.over(layout.visible()));
    Set<Integer> runs = layout.places().stream().map(this::runOf).collect(Collectors.toSet());
    if (runs.size() == 1 && runs.iterator().next() >= 4) {
      counts.add(GuessedCount.constant(runs.iterator().next()));
    }
    var seen = new HashSet<List<Long>>();
    counts.removeIf(
        count -> {
          var values = new ArrayList<Long>();
          for (InputPlace place : layout.places()) {
            work++;
            long value = count.of(place.slots);
            if (value < 0 || value > place.input.lines() + 1L - place.line) {
              return true;
            }
            values.add(value);
          }
          return Collections.max(values) < 2 || !seen.add(values);
        });
    return counts;
  }

  /** How many lines from there on are equally wide. */
  private int runOf(InputPlace place) {
    int end = place.line;
    while (end < Math.min(place.input.lines(), place.line + 1000)
        && place.input.width(end) == place.input.width(place.line)) {
      end++;
    }
    work += (end - place.line) / 4;
    return end - place.line;
  }

  /** Tries the shapes that the lines under such a part could have. */
  private void shapes(
      PartialLayout layout, Function<LineShape, LayoutPart> part, boolean rows, double partCost) {
    if (work > MAX_WORK || (best != null && best.cost() <= layout.cost() + partCost + LINE)) {
      return;
    }
    var survey = new LineSurvey();
    LineShape text = shape(layout, ShapeKind.TEXT, 0, 0, null);
    if (advance(layout, part.apply(text), survey) == null || survey.lines == 0) {
      return;
    }
    double cost = layout.cost() + partCost + LINE;
    ShapeOffer offer =
        (shape, more) ->
            offer(layout, part.apply(shape), layout.slot() + LineShape.SLOTS, cost + more);
    int width = survey.widest;
    boolean even = survey.narrowest == width && !survey.uneven;
    boolean found = false;
    if (even && (width <= 6 || (width <= LineShape.MAX_FIELDS && !survey.isAlikeFrom(0)))) {
      double mixed = survey.isMixed(width) ? MIXED_COLUMN : 0;
      found = offer.queue(shape(layout, ShapeKind.FIELDS, width, 0, null), mixed + 0.05 * width);
    } else if (even) {
      found =
          offer.queue(
              shape(layout, ShapeKind.COUNTED_LIST, 0, 1, GuessedCount.constant(width)), 1.0);
    }
    // Two rows of two are far more often pairs than a square.
    if (!even
        || (width > (rows ? 2 : 1) && survey.lines < 12 && survey.isAlikeFrom(0))
        || width > 3) {
      found |= lists(layout, survey, rows, even, offer);
    }
    int words = survey.firstWords.size();
    boolean named = survey.kinds[0] == 2;
    if (words > 1 && width > 1 && survey.lines >= (named ? words + 1 : 2 * words)) {
      boolean likely = !even || (width > 2 && words <= 3 && (named || survey.lines > 60));
      found |=
          likely
              && offer.queue(shape(layout, ShapeKind.COMMAND, 0, 0, null), even ? 0.0 : COMMANDS);
    }
    if (!found) {
      int numbers = 0;
      while (survey.hasWords
          && numbers < Math.min(survey.narrowest, 4)
          && survey.kinds[numbers] == 1) {
        numbers++;
      }
      boolean isText = survey.uneven || (survey.hasWords && numbers == 0);
      offer.queue(isText ? text : shape(layout, ShapeKind.FREE_LIST, numbers, 1, null), FREE);
    }
  }

  private boolean lists(
      PartialLayout layout, LineSurvey survey, boolean rows, boolean even, ShapeOffer offer) {
    int found = 0;
    for (int fixed = 0; fixed <= Math.min(survey.narrowest, 4) && found == 0; fixed++) {
      var slots = new ArrayList<>(layout.visible());
      IntStream.range(0, fixed).forEach(column -> slots.add(layout.slot() + column));
      if (rows && fixed == 0) {
        slots.add(layout.slot() + LineShape.MAX_FIELDS);
      }
      for (GuessedCount count : GuessedCount.over(slots)) {
        // Where all lines are equally wide, only the plainest count is more than chance.
        int groups = !even ? (count.cost() == 0 ? 4 : 1) : count.cost() == 0 && fixed < 2 ? 1 : 0;
        for (int group = 1; group <= groups && found < 2; group++) {
          double cost =
              count.cost()
                  + 0.2 * fixed
                  + 0.3 * (group - 1)
                  + (group > 1 || survey.isAlikeFrom(fixed) ? 0 : MIXED_COLUMN);
          found +=
              offer.queue(shape(layout, ShapeKind.COUNTED_LIST, fixed, group, count), cost) ? 1 : 0;
        }
      }
    }
    return found > 0;
  }

  private static LineShape shape(
      PartialLayout layout, ShapeKind kind, int fixed, int group, @Nullable GuessedCount count) {
    return new LineShape(kind, fixed, group, count, layout.slot(), layout.visible());
  }

  /** Takes the last few parts as the first of several test cases. */
  private void wrap(PartialLayout layout) {
    int size = layout.parts().size();
    PartialLayout outer = layout.before();
    for (int length = 1; outer != null && length <= MAX_BODY; length++, outer = outer.before()) {
      List<LayoutPart> body = layout.parts().subList(size - length, size);
      if (length == 1 || (body.get(0) instanceof LineLoop first && first.count() == null)) {
        continue;
      }
      for (GuessedCount count : counts(outer)) {
        if (count.cost() < 0.5) {
          offer(
              outer,
              new LineLoop(count, null, body),
              layout.slot(),
              layout.cost() + LOOP + count.cost());
        }
      }
      boolean counted =
          body.stream().anyMatch(part -> part instanceof LineLoop loop && loop.count() != null);
      double cost = layout.cost() + (counted ? COUNTED_CASES : 0);
      if (terminator != null) {
        offer(outer, new LineLoop(null, terminator, body), layout.slot(), cost + TO_TERMINATOR);
      }
      offer(outer, new LineLoop(null, null, body), layout.slot(), cost + TO_END);
    }
  }

  /** Queues the layout with one more part, if that fits. */
  private boolean offer(PartialLayout layout, LayoutPart part, int nextSlot, double cost) {
    List<InputPlace> places = advance(layout, part, new LayoutListener() {});
    if (places == null) {
      return false;
    }
    var visible = new ArrayList<>(layout.visible());
    if (part instanceof SingleLine single) {
      IntStream.range(single.shape().slot(), single.shape().slot() + single.shape().fixed())
          .filter(
              slot -> places.stream().allMatch(place -> place.slots[slot] != SplitInput.NO_INTEGER))
          .forEach(visible::add);
    }
    while (visible.size() > MAX_VISIBLE) {
      visible.remove(MAX_VISIBLE / 2);
    }
    List<LayoutPart> parts = Stream.concat(layout.parts().stream(), Stream.of(part)).toList();
    var longer = new PartialLayout(layout, parts, places, List.copyOf(visible), nextSlot, cost);
    if (!places.stream().allMatch(place -> place.line >= place.input.lines())) {
      queue.add(longer);
    } else if (best == null || cost < best.cost()) {
      best = longer;
    }
    return true;
  }

  private @Nullable List<InputPlace> advance(
      PartialLayout layout, LayoutPart part, LayoutListener listener) {
    var matcher = new LayoutMatcher(isPublic, listener);
    var places = new ArrayList<InputPlace>();
    int needed = slotsAfter(part);
    for (InputPlace place : layout.places()) {
      long[] slots = Arrays.copyOf(place.slots, Math.max(needed, place.slots.length));
      int line = matcher.match(List.of(part), place.input, place.line, slots);
      work += 4 + slots.length / 4;
      if (line == LayoutMatcher.MISMATCH) {
        break;
      }
      places.add(new InputPlace(place.input, line, slots));
    }
    work += matcher.work();
    return places.size() == inputs.size() ? places : null;
  }

  private static int slotsAfter(LayoutPart part) {
    return part instanceof LineLoop loop
        ? slotsAfter(loop.body().get(loop.body().size() - 1))
        : ((SingleLine) part).shape().slot() + LineShape.SLOTS;
  }
}
