package dev.simpan.core.problem.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.owasp.html.Handler;
import org.owasp.html.HtmlChangeListener;
import org.owasp.html.HtmlPolicyBuilder;
import org.owasp.html.HtmlSanitizer;
import org.owasp.html.HtmlStreamRenderer;
import org.owasp.html.PolicyFactory;

/** Leaves of a statement's HTML only what cannot run, restyle the page or call another host. */
final class HtmlSanitiser {
  static final Set<String> ELEMENTS =
      Set.of(
          ("p br hr wbr h1 h2 h3 h4 h5 h6 blockquote pre code kbd samp var b strong i em u s del"
                  + " ins small big mark q cite abbr ruby rt rp sub sup ul ol li dl dt dd table"
                  + " caption colgroup col thead tbody tfoot tr th td div span section figure"
                  + " figcaption details summary a")
              .split(" ", -1));

  private static final Set<String> CLASSES =
      Set.of(
          "math inline",
          "math display",
          "illustration",
          "center",
          "epigraph",
          "smallcaps",
          "footnotes",
          "footnote-ref");
  private static final Map<String, Double> PIXELS_PER_UNIT =
      Map.of("px", 1.0, "pt", 1.33, "mm", 3.78, "em", 16.0, "cm", 37.8, "in", 96.0);
  private static final Pattern FOOTNOTE_ID = Pattern.compile("fn(ref)?-?[\\w-]+");
  private static final Pattern SIZE = Pattern.compile("\\d{1,4}%?");
  private static final Pattern NUMBERING = Pattern.compile("[1aAiI]");
  private static final Pattern ALIGNMENT = Pattern.compile("left|center|right");
  private static final Pattern SIZING_STYLE =
      Pattern.compile(
          "(<(?:img|embed)\\b[^<>]*?) style=\"width: ?(\\d{1,4}(?:\\.\\d+)?)(%|[a-z]{2})[^\"<>]*\"");
  private static final Pattern ALIGNING_STYLE =
      Pattern.compile("(<t[dh]\\b[^<>]*?) style=\"text-align: ?(\\w+);?\"");
  private static final Pattern ELSEWHERE = Pattern.compile(":|^/|\\\\|(^|/)\\.\\.(/|$)");

  private static final Pattern COLOUR = Pattern.compile("\\bstyle=[\"'][^\"'<>]{0,200}color");

  /** Losing these loses nothing, or is reported in other words. */
  private static final Set<String> UNMISSED =
      Set.of("a", "span", "img", "embed", "html", "head", "body");

  private HtmlSanitiser() {}

  /** The function gives the address of a picture that the statement names. */
  static String clean(String html, UnaryOperator<String> urls, OmissionWarnings omissions) {
    if (COLOUR.matcher(html).find()) {
      omissions.add("package.styles-dropped", "");
    }
    var clean = new HtmlBuffer();
    var renderer = HtmlStreamRenderer.create(clean, Handler.PROPAGATE, Handler.DO_NOTHING);
    HtmlSanitizer.sanitize(
        withoutStyles(html), policy(urls, omissions).apply(renderer, new Losses(), omissions));
    return clean.toString();
  }

  private static final class Losses implements HtmlChangeListener<OmissionWarnings> {
    @Override
    public void discardedTag(OmissionWarnings omissions, String element) {
      if (element.equals("font") || element.equals("style")) {
        omissions.add("package.styles-dropped", "");
      } else if (!UNMISSED.contains(element)) {
        omissions.add("package.not-shown", "<" + element + ">");
      }
    }

    @Override
    public void discardedAttributes(
        OmissionWarnings omissions, String element, String... attributes) {
      if (List.of(attributes).contains("href")) {
        omissions.add("package.link-dropped", "");
      }
    }
  }

  private static PolicyFactory policy(UnaryOperator<String> urls, OmissionWarnings omissions) {
    return new HtmlPolicyBuilder()
        .allowElements(ELEMENTS.toArray(String[]::new))
        .allowElements((name, attributes) -> picture(attributes, urls, omissions), "img", "embed")
        .allowElements((name, attributes) -> name.equals("tt") ? "code" : "s", "tt", "strike")
        .allowElements((name, attributes) -> centred(attributes), "center")
        .allowStandardUrlProtocols()
        .requireRelNofollowOnLinks()
        .allowAttributes("href")
        .onElements("a")
        .allowAttributes("class")
        .matching(/* ignoreCase= */ true, CLASSES)
        .onElements("span", "div", "section", "sup", "a")
        .allowAttributes("id")
        .matching(FOOTNOTE_ID)
        .onElements("a", "li")
        .allowAttributes("colspan", "rowspan", "start", "width", "height")
        .matching(SIZE)
        .onElements("td", "th", "ol", "img", "embed")
        .allowAttributes("type")
        .matching(NUMBERING)
        .onElements("ol")
        .allowAttributes("align")
        .matching(ALIGNMENT)
        .onElements("td", "th", "p", "div")
        .allowAttributes("src", "alt")
        .onElements("img", "embed")
        .toFactory();
  }

  private static String centred(List<String> attributes) {
    attributes.addAll(List.of("class", "center"));
    return "div";
  }

  /** The pages allow no inline style, so the two styles that pandoc writes become attributes. */
  private static String withoutStyles(String html) {
    String aligned = ALIGNING_STYLE.matcher(html).replaceAll("$1 align=\"$2\"");
    return SIZING_STYLE.matcher(aligned).replaceAll(style -> "$1 width=\"" + widthIn(style) + "\"");
  }

  private static String widthIn(MatchResult style) {
    double amount = Double.parseDouble(style.group(2));
    Double pixels = PIXELS_PER_UNIT.get(style.group(3));
    return pixels == null ? Math.round(amount) + "%" : Long.toString(Math.round(amount * pixels));
  }

  /** Pandoc embeds a PDF picture; it becomes an image like the others. Others' pictures go. */
  private static @Nullable String picture(
      List<String> attributes, UnaryOperator<String> urls, OmissionWarnings omissions) {
    int source = valueIndex(attributes, "src");
    String name = source < 0 ? "" : decoded(attributes.get(source));
    if (name.isEmpty() || ELSEWHERE.matcher(name).find()) {
      omissions.add("package.picture-elsewhere", name);
      return null;
    }
    attributes.set(source, urls.apply(name.replaceFirst("^\\./", "")));
    if (valueIndex(attributes, "alt") < 0) {
      attributes.addAll(List.of("alt", ""));
    }
    return "img";
  }

  /** The list holds names and values in turn. */
  private static int valueIndex(List<String> attributes, String name) {
    for (int i = 0; i < attributes.size(); i += 2) {
      if (attributes.get(i).equals(name)) {
        return i + 1;
      }
    }
    return -1;
  }

  private static String decoded(String url) {
    try {
      return URLDecoder.decode(url.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return url;
    }
  }
}
