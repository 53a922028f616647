package dev.simpan.core.problem.statement;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells HTML from text such as {@code vector<int>} and {@code <a> <b>}, which CommonMark takes for
 * tags. A tag names an element of HTML, and has an end tag, an attribute with a value, or no need
 * of either.
 */
final class AngleBrackets {
  private static final Set<String> OTHER_ELEMENTS =
      Set.of(
          ("img embed center tt strike font script style iframe form input button select textarea"
                  + " object svg video audio source canvas math link meta html head body title")
              .split(" ", -1));
  private static final Set<String> EMPTY = Set.of("br", "hr", "wbr");
  private static final Set<String> CONTAINERS = Set.of("table", "ul", "ol", "dl");

  /** Inside a container, these may go without an end tag. */
  private static final Set<String> ITEMS =
      Set.of("thead", "tbody", "tfoot", "tr", "th", "td", "col", "li", "dt", "dd");

  /** Not one that is escaped, that holds a link's address, or that is a link itself. */
  private static final Pattern BRACKET =
      Pattern.compile("(?<!\\\\|]\\(|]: )<(?=[A-Za-z/?!])(?![\\w.+-]++[:@][^\\s<>]*+>)");

  private static final Pattern TAG = Pattern.compile("<(/?)([A-Za-z]\\w*+)([\\s/][^<>]*+)?>");
  private static final Pattern ATTRIBUTE = Pattern.compile("\\s[A-Za-z-]{2,}+ ?= ?[^\\s=]");

  private final String source;
  private final BitSet text = new BitSet();
  private final Map<String, Deque<Integer>> unclosed = new HashMap<>();

  private AngleBrackets(String source) {
    this.source = source;
  }

  static String mask(String source) {
    var masked = new StringBuilder(source);
    new AngleBrackets(source)
        .find().stream().forEach(at -> masked.setCharAt(at, MarkdownMasks.LESS_THAN));
    return masked.toString();
  }

  private BitSet find() {
    int lastCommentEnd = source.lastIndexOf("-->");
    var tag = TAG.matcher(source);
    for (var bracket = BRACKET.matcher(source); bracket.find(); ) {
      int at = bracket.start();
      text.set(at, !(source.startsWith("<!--", at) && at < lastCommentEnd));
      if (tag.region(at, source.length()).lookingAt()) {
        String name = tag.group(2).toLowerCase(Locale.ROOT);
        if (!tag.group(1).isEmpty()) {
          close(name, at);
        } else if (HtmlSanitiser.ELEMENTS.contains(name) || OTHER_ELEMENTS.contains(name)) {
          open(name, at, ATTRIBUTE.matcher(tag.group()).find());
        }
      }
    }
    return text;
  }

  private void open(String name, int at, boolean hasAttribute) {
    boolean item = ITEMS.contains(name) && CONTAINERS.stream().anyMatch(this::isOpen);
    if (hasAttribute || item || EMPTY.contains(name)) {
      text.clear(at);
    }
    unclosed.computeIfAbsent(name, unused -> new ArrayDeque<>()).push(at);
  }

  private void close(String name, int at) {
    var starts = unclosed.get(name);
    if (starts != null && !starts.isEmpty()) {
      text.clear(starts.pop());
      text.clear(at);
    }
  }

  private boolean isOpen(String name) {
    var starts = unclosed.get(name);
    return starts != null && !starts.isEmpty();
  }
}
