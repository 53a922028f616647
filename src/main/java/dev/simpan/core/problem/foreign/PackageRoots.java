package dev.simpan.core.problem.foreign;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.upload.NamedTests;
import dev.simpan.core.problem.upload.NaturalOrder;
import dev.simpan.core.text.TextDecoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the packages among a zip's or a folder's files, and tells their kinds by what they hold.
 */
public final class PackageRoots {
  public static final int HEAD_BYTES = 4096;

  private static final int MAX_DEPTH = 12;
  private static final Pattern FPS = Pattern.compile("<fps[\\s>]");
  private static final Pattern ZIP = Pattern.compile("(?i).*\\.(zip|kpp)");
  private static final Pattern ZIP_OF_TESTS =
      Pattern.compile(
          "(?i)(tests?|test[-_ ]?(cases?|data)|cases|data|in(puts?)?|out(puts?)?|테스트.*|데이터)\\.zip");
  private static final Pattern LIKE_TESTS =
      Pattern.compile("(?i)(?<!con)test|case|data|입출력|데이터|테스트");
  private static final Pattern LETTERED =
      Pattern.compile("(?i)(problem|prob|문제)?[-_ ]?[a-z]([-_. ].*)?");
  private static final Pattern HYDRO_PART =
      Pattern.compile("testdata/|additional_file/|problem(_[\\w-]+)?\\.md");

  /** The first {@link #HEAD_BYTES} of a file. */
  @FunctionalInterface
  public interface Heads {
    byte[] of(String name) throws IOException;
  }

  private final NavigableSet<String> names = new TreeSet<>();
  private final Heads heads;

  private PackageRoots(Collection<String> all, Heads heads) {
    all.stream().filter(name -> EntryNames.clutterIn(name).isEmpty()).forEach(names::add);
    this.heads = heads;
  }

  /** In the order of their names. Where there is none, the top is taken for an ICPC package. */
  public static List<PackageRoot> among(Collection<String> names, Heads heads) throws IOException {
    var finder = new PackageRoots(names, heads);
    List<PackageRoot> found = finder.below("", 0);
    if (found.isEmpty()) {
      return List.of(
          finder.hasTests("")
              ? new PackageRoot(PackageKind.PLAIN, finder.wrapper())
              : new PackageRoot(PackageKind.ICPC, ""));
    }
    return found.stream()
        .sorted(Comparator.comparing(root -> NaturalOrder.keyOf(root.path())))
        .toList();
  }

  /** For a folder, from the names at its top alone. A folder's name ends in a slash. */
  public static boolean isIcpc(Collection<String> children) {
    boolean hydro =
        !children.contains("data/") && children.stream().anyMatch(HYDRO_PART.asMatchPredicate());
    return children.contains(PackageLayout.DOMJUDGE_INI)
        || (children.contains(PackageLayout.PROBLEM_YAML) && !hydro);
  }

  public static boolean isFps(byte[] head) {
    return FPS.matcher(TextDecoder.decode(head)).find();
  }

  static boolean isZipOfTests(String name) {
    return ZIP_OF_TESTS.matcher(name).matches();
  }

  private List<PackageRoot> below(String folder, int depth) throws IOException {
    List<String> children = childrenOf(folder);
    Optional<PackageKind> marked = markedAs(folder, children);
    if (marked.isPresent()) {
      return List.of(new PackageRoot(marked.get(), folder));
    }
    var found = new ArrayList<PackageRoot>();
    var bare = new ArrayList<PackageRoot>();
    for (String child : children) {
      String path = folder + child;
      if (child.endsWith("/")) {
        List<PackageRoot> inside = depth < MAX_DEPTH ? below(path, depth + 1) : List.of();
        found.addAll(inside);
        if (inside.isEmpty() && hasTests(path)) {
          bare.add(new PackageRoot(PackageKind.PLAIN, path));
        }
      } else if (ZIP.matcher(child).matches()
          && !(ZIP_OF_TESTS.matcher(child).matches() && isDescribed(folder))) {
        found.add(new PackageRoot(PackageKind.ZIP, path));
      } else if (child.toLowerCase(Locale.ROOT).endsWith(".xml") && isFps(heads.of(path))) {
        found.add(new PackageRoot(PackageKind.FPS, path));
      }
    }
    boolean describedHere = children.stream().anyMatch(child -> PlainFile.of(child).describes());
    boolean ownsTests = children.stream().anyMatch(NamedTests::isInput);
    boolean solvedHere =
        children.stream().anyMatch(child -> PlainFile.of(child) == PlainFile.SOLUTION);
    if (found.size() == 1
        && found.get(0).kind() == PackageKind.ZIP
        && (ownsTests
            || solvedHere
            || (describedHere
                && (!bare.isEmpty() || LIKE_TESTS.matcher(found.get(0).title()).find())))) {
      return List.of(new PackageRoot(PackageKind.PLAIN, folder));
    }
    if (found.isEmpty()
        && !ownsTests
        && !solvedHere
        && bare.size() > 1
        && bare.stream().allMatch(root -> isNamedAsAProblem(root.title(), children))) {
      return bare;
    }
    if (found.isEmpty()
        || (describedHere
            && found.size() == 1
            && (ownsTests || found.get(0).kind() == PackageKind.PLAIN))) {
      return hasTests(folder) && isDescribed(folder)
          ? List.of(new PackageRoot(PackageKind.PLAIN, folder))
          : List.of();
    }
    found.addAll(bare);
    return found;
  }

  /** By a contest's letter, or after a statement beside it. */
  private static boolean isNamedAsAProblem(String folder, List<String> beside) {
    return LETTERED.matcher(folder).matches()
        || beside.stream()
            .anyMatch(
                name -> name.startsWith(folder + ".") && PlainFile.of(name) == PlainFile.STATEMENT);
  }

  private Optional<PackageKind> markedAs(String folder, List<String> children) throws IOException {
    if (isIcpc(children)
        || (!children.contains("problem.xml") && !within(folder + "data/secret/").isEmpty())) {
      return Optional.of(PackageKind.ICPC);
    }
    if (children.contains(PackageLayout.PROBLEM_YAML)
        || names.contains(folder + "testdata/config.yaml")) {
      return Optional.of(PackageKind.HYDRO);
    }
    if (children.contains("problem.xml") && !isFps(heads.of(folder + "problem.xml"))) {
      return Optional.of(PackageKind.POLYGON);
    }
    return children.contains("problem.json") ? Optional.of(PackageKind.QINGDAO) : Optional.empty();
  }

  private List<String> childrenOf(String folder) {
    return within(folder).stream()
        .map(name -> name.substring(folder.length()).replaceFirst("(?s)/.*", "/"))
        .distinct()
        .toList();
  }

  private boolean hasTests(String folder) {
    return within(folder).stream()
        .map(name -> name.substring(folder.length()))
        .anyMatch(
            name ->
                NamedTests.isInput(name)
                    || isAnswered(folder, name)
                    || ZIP_OF_TESTS.matcher(name).matches());
  }

  /** As {@code 01} is beside {@code 01.a}. */
  private boolean isAnswered(String folder, String name) {
    return Stream.of(".a", ".ans", ".out")
        .anyMatch(ending -> names.contains(folder + name.replaceFirst("\\.txt$", "") + ending));
  }

  private boolean isDescribed(String folder) {
    return within(folder).stream()
        .anyMatch(name -> PlainFile.of(name.substring(folder.length())).describes());
  }

  /** The folder that holds everything. */
  private String wrapper() {
    String folder = "";
    for (List<String> children = childrenOf("");
        children.size() == 1 && children.get(0).endsWith("/");
        children = childrenOf(folder)) {
      folder += children.get(0);
    }
    return folder;
  }

  private SortedSet<String> within(String folder) {
    return names.subSet(folder, folder + Character.MAX_VALUE);
  }
}
