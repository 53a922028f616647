package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.NativeFault.Kind;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads what the sanitizers, libstdc++ and {@code sanitized.c} wrote on stderr. The program can
 * write the same, so nothing is taken from it but numbers.
 */
final class SanitizerReport {
  private static final int MAX_FAULTS = 100;

  /** With fewer frames of one line, the stack was filled by variables rather than by calls. */
  private static final int RECURSION_FRAMES = 10;

  /** Further from a block, the sanitizer may have picked the wrong one. */
  private static final int NEAR_BYTES = 16;

  private static final String NUMBER = "(-?\\d{1,20})";

  /** An abort has no heading of its own: its stack belongs to the words before it. */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?m)^(?=.{0,2000}?(?:: runtime error: |ERROR: AddressSanitizer: (?!ABRT)|: Assertion [`'])"
              + "|simpan: |Error: |terminate called)");

  private static final Pattern PLACE =
      Pattern.compile("/source/Main\\.\\w{1,3}:(\\d{1,7}):(\\d{1,7}): runtime error");
  private static final Pattern STACK = Pattern.compile("(?m)(?:^  @ .*+\\n?)++");
  private static final Pattern FRAME = Pattern.compile("@ /source/Main\\.\\w{1,3}:(\\d{1,7})\\b");
  private static final Pattern OWN_ACCESS =
      Pattern.compile("(?:READ|WRITE) of size ([1248]) .*+\\n  @ /source/");
  private static final Pattern BESIDE_BLOCK =
      Pattern.compile(
          "is located (\\d{1,9}) bytes (to the right of|after|to the left of|before) "
              + "(?:(\\d{1,9})-byte region|global variable .{0,400}? of size (\\d{1,9}))");
  private static final Pattern BESIDE_LOCAL =
      Pattern.compile(
          "\\[(\\d{1,9}), (\\d{1,9})\\) .{0,200}?<== Memory access at offset (\\d{1,9}) ");

  private record Sign(Kind kind, Pattern pattern) {}

  /** The first that matches counts. A pattern's groups are the facts. */
  private static final List<Sign> SIGNS =
      List.of(
          sign(
              Kind.READ_TOO_LARGE,
              "^simpan: read too large|out_of_range'\\s++what\\(\\):\\s++stoi"),
          sign(Kind.READ_PAST_END, "^simpan: read past the end"),
          sign(Kind.NARROWED, "^simpan: narrowed "),
          sign(
              Kind.INT_OVERFLOW,
              "(?:represented in|values of) type 'int'|too large for 32-bit type 'int'"),
          sign(Kind.LONG_OVERFLOW, "(?:represented in|values of|too large for 64-bit) type 'long"),
          sign(
              Kind.INDEX,
              "index " + NUMBER + " out of bounds for type '[^'\\[]*+\\[" + NUMBER + "]"),
          sign(
              Kind.INDEX, "out-of-bounds index " + NUMBER + ", but container only holds " + NUMBER),
          sign(Kind.INDEX, "\\(which is " + NUMBER + "\\) >=? \\S++ \\(which is " + NUMBER),
          sign(Kind.INDEX_ALONE, "index " + NUMBER + " out of bounds for type"),
          sign(Kind.OUT_OF_BOUNDS, "Sanitizer: [\\w-]*-(?:buffer-overflow|underflow)"),
          sign(Kind.UNKNOWN_INDEX, "Assertion '__(?:n|pos) <"),
          sign(Kind.EMPTY, "in an empty container|Assertion '!(?:this->)?empty\\(\\)'"),
          sign(Kind.BAD_ORDER, "comparison doesn't meet irreflexive"),
          sign(Kind.UNSORTED, "are not (?:partitioned|sorted)"),
          sign(
              Kind.BAD_ITERATOR,
              "^Error: (?:attempt to|function requires a valid).{0,200}?iterator"),
          sign(Kind.NULL_POINTER, "runtime error: .{0,40}null pointer|points to the zero page"),
          sign(Kind.DIVISION, "runtime error: division by zero"),
          sign(Kind.NO_RETURN, "reached the end of a value-returning function"),
          sign(
              Kind.BAD_SIZE,
              "non-positive value -|std::length_error|bad_array_new_length|negative-size-param|allocation size 0xf{8}"),
          sign(Kind.USE_AFTER_FREE, "Sanitizer: heap-use-after-free"),
          sign(Kind.OUT_OF_SCOPE, "Sanitizer: stack-use-after-"),
          sign(Kind.BAD_FREE, "Sanitizer: attempting (?:double-)?free"),
          sign(Kind.OVERLAP, "Sanitizer: \\w++-param-overlap"),
          sign(Kind.RECURSION, "Sanitizer: stack-overflow"),
          sign(
              Kind.ALLOCATION,
              "Sanitizer: (?:requested allocation size|(?:allocator is )?out of memory|calloc parameters)|std::bad_alloc"),
          sign(Kind.WILD_POINTER, "Sanitizer: (?:SEGV|BUS|unknown-crash)"),
          sign(Kind.MISSING_KEY, "what\\(\\):\\s++\\w*(?:map|Map_base)::at"),
          sign(Kind.NOT_A_NUMBER, "invalid_argument'\\s++what\\(\\):\\s++sto"),
          sign(Kind.ASSERTION, ": Assertion `"),
          sign(Kind.EXCEPTION, "^terminate called"));

  private SanitizerReport() {}

  /**
   * In the order in which they happened.
   *
   * @param plainArrays whether an element is as large as the access to it, as no struct is
   */
  static List<NativeFault> read(String errorOutput, boolean plainArrays) {
    return HEADING
        .splitAsStream(errorOutput)
        .limit(MAX_FAULTS)
        .flatMap(report -> fault(report, plainArrays).stream())
        .toList();
  }

  private static Optional<NativeFault> fault(String report, boolean plainArrays) {
    Matcher stack = STACK.matcher(report);
    boolean hasStack = stack.find();
    String words = hasStack ? report.substring(0, stack.start()) : report;
    List<Integer> lines =
        FRAME
            .matcher(hasStack ? stack.group() : "")
            .results()
            .map(frame -> Integer.parseInt(frame.group(1)))
            .toList();
    Matcher place = PLACE.matcher(words);
    boolean placed = place.lookingAt();
    int line = placed ? Integer.parseInt(place.group(1)) : lines.isEmpty() ? 0 : lines.get(0);
    int column = placed ? Integer.parseInt(place.group(2)) : 0;
    for (Sign sign : SIGNS) {
      Matcher match = sign.pattern().matcher(words);
      if (!match.find()) {
        continue;
      }
      if (sign.kind() == Kind.RECURSION) {
        int repeated = Recursion.lineOf(lines);
        return Optional.of(
            Collections.frequency(lines, repeated) >= RECURSION_FRAMES
                ? new NativeFault(Kind.RECURSION, repeated, 0, List.of())
                : new NativeFault(Kind.LARGE_LOCALS, line, 0, List.of()));
      }
      List<String> facts =
          sign.kind() == Kind.OUT_OF_BOUNDS && plainArrays ? indexAndLength(report) : facts(match);
      Kind kind = facts.size() == 2 ? Kind.INDEX : sign.kind();
      return Optional.of(new NativeFault(kind, line, column, facts));
    }
    return Optional.empty();
  }

  /** A negative index reaches the library as a huge unsigned one. */
  private static List<String> facts(Matcher match) {
    return IntStream.rangeClosed(1, match.groupCount())
        .mapToObj(group -> Long.toString(new BigInteger(match.group(group)).longValue()))
        .toList();
  }

  /** Worked out from the address sanitizer's bytes, or empty. */
  private static List<String> indexAndLength(String report) {
    Matcher access = OWN_ACCESS.matcher(report);
    Matcher block = BESIDE_BLOCK.matcher(report);
    Matcher local = BESIDE_LOCAL.matcher(report);
    long size;
    long offset;
    if (block.find()) {
      size = Long.parseLong(Objects.requireNonNullElse(block.group(3), block.group(4)));
      long distance = Long.parseLong(block.group(1));
      offset = block.group(2).matches(".*right.*|after") ? size + distance : -distance;
      // Between two globals, it names both.
      if (block.find()) {
        return List.of();
      }
    } else if (local.find()) {
      size = Long.parseLong(local.group(2)) - Long.parseLong(local.group(1));
      offset = Long.parseLong(local.group(3)) - Long.parseLong(local.group(1));
    } else {
      return List.of();
    }
    if (!access.find()) {
      return List.of();
    }
    int width = Integer.parseInt(access.group(1));
    boolean beside = offset == -width || (offset >= size && offset - size < NEAR_BYTES);
    return beside && size % width == 0 && offset % width == 0
        ? List.of(Long.toString(offset / width), Long.toString(size / width))
        : List.of();
  }

  /** Libstdc++ breaks its messages into lines. */
  private static Sign sign(Kind kind, String regex) {
    return new Sign(kind, Pattern.compile(regex.replace(" ", "\\s++"), Pattern.DOTALL));
  }
}
