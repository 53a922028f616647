package dev.simpan.boxed.rewrite;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Changes a source that javac has typed, so that it calls the classes of {@code standin}. A
 * subclass replaces a tree after its children, and builds on their replaced text. Lines may move.
 */
public abstract class SourceRewrite extends TreePathScanner<@Nullable Void, @Nullable Void> {
  static final String STAND_INS = "dev.simpan.boxed.standin.";

  private static final Map<String, TypeKind> BOXES =
      Map.of(
          "java.lang.Integer", TypeKind.INT,
          "java.lang.Long", TypeKind.LONG,
          "java.lang.Double", TypeKind.DOUBLE,
          "java.lang.Float", TypeKind.FLOAT);

  /** A source, with what javac knows of it. */
  public record Typed(Trees trees, CompilationUnitTree unit, String text) {}

  private record Replacement(int end, String text) {}

  private final Typed source;
  private final Map<String, String> standIns;
  private final TreeMap<Integer, Replacement> replacements = new TreeMap<>();

  /**
   * @param standIns what takes the place of a class or a field, by its full name
   */
  SourceRewrite(Typed source, Map<String, String> standIns) {
    this.source = source;
    this.standIns = standIns;
  }

  /** The first option names the rewrite, and the others are its own. */
  public static String apply(List<String> options, Typed source) {
    SourceRewrite rewrite =
        switch (options.get(0)) {
          case "exact-integers" -> new IntegerRewrite(source, options);
          case "exact-reals" -> new RealRewrite(source);
          case "fast-io" -> new StreamRewrite(source);
          default -> throw new IllegalArgumentException("No such rewrite: " + options);
        };
    rewrite.scan(source.unit(), null);
    return rewrite.text(0, source.text().length());
  }

  @Override
  public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
    return null;
  }

  @Override
  public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
    return null;
  }

  /** Labels have to stay constant. */
  @Override
  public @Nullable Void visitCase(CaseTree tree, @Nullable Void unused) {
    return tree.getBody() != null ? scan(tree.getBody(), null) : scan(tree.getStatements(), null);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    replaceByStandIn(tree);
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    super.visitMemberSelect(tree, null);
    replaceByStandIn(tree);
    return null;
  }

  private void replaceByStandIn(Tree tree) {
    String standIn = standIns.get(fullName(tree));
    if (standIn != null) {
      replace(tree, STAND_INS + standIn);
    }
  }

  /** Does nothing to a tree that javac made up, which has no text. */
  final void replace(Tree tree, String text) {
    int start = start(tree);
    int end = end(tree);
    if (start >= 0 && end > start) {
      replacements.subMap(start, end).clear();
      replacements.put(start, new Replacement(end, text));
    }
  }

  final String text(Tree tree) {
    return start(tree) >= 0 && end(tree) > start(tree) ? text(start(tree), end(tree)) : "";
  }

  private String text(int start, int end) {
    var text = new StringBuilder();
    int done = start;
    for (var entry : replacements.subMap(start, end).entrySet()) {
      text.append(source.text(), done, entry.getKey()).append(entry.getValue().text());
      done = entry.getValue().end();
    }
    return text.append(source.text(), done, end).toString();
  }

  /** The text as its author wrote it. */
  final String written(Tree tree) {
    return source.text().substring(Math.max(0, start(tree)), Math.max(0, end(tree)));
  }

  final int lineOf(Tree tree) {
    return (int) source.unit().getLineMap().getLineNumber(Math.max(0, start(tree)));
  }

  /** The line of what follows a tree, such as an operator. */
  final int lineAfter(Tree tree) {
    int at = Math.max(0, end(tree));
    while (at + 1 < source.text().length() && Character.isWhitespace(source.text().charAt(at))) {
      at++;
    }
    return (int) source.unit().getLineMap().getLineNumber(at);
  }

  /** Such as {@code java.lang.Math.max}. Empty unless the tree names a class or a member. */
  final String fullName(Tree tree) {
    Element element = elementOf(tree);
    if (element instanceof TypeElement type) {
      return type.getQualifiedName().toString();
    }
    return element != null && element.getEnclosingElement() instanceof TypeElement owner
        ? owner.getQualifiedName() + "." + element.getSimpleName()
        : "";
  }

  final @Nullable Element elementOf(Tree tree) {
    return source.trees().getElement(new TreePath(getCurrentPath(), tree));
  }

  final @Nullable TypeMirror typeOf(Tree tree) {
    return source.trees().getTypeMirror(new TreePath(getCurrentPath(), tree));
  }

  /** Of a number, whether it is boxed or not. */
  final TypeKind kindOf(Tree tree) {
    TypeMirror type = typeOf(tree);
    if (type == null) {
      return TypeKind.NONE;
    }
    return type.getKind() == TypeKind.DECLARED
        ? BOXES.getOrDefault(type.toString(), TypeKind.DECLARED)
        : type.getKind();
  }

  private int start(Tree tree) {
    return (int) source.trees().getSourcePositions().getStartPosition(source.unit(), tree);
  }

  private int end(Tree tree) {
    return (int) source.trees().getSourcePositions().getEndPosition(source.unit(), tree);
  }
}
