package dev.simpan.boxed.rewrite;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Sends arithmetic through a class that computes exactly. No type changes: a value that does not
 * fit travels as a token of its own type, so arrays, collections and signatures all stay valid.
 */
abstract class ArithmeticRewrite extends SourceRewrite {
  private static final Map<String, Character> OPERATORS =
      Map.ofEntries(
          Map.entry("PLUS", '+'),
          Map.entry("MINUS", '-'),
          Map.entry("MULTIPLY", '*'),
          Map.entry("DIVIDE", '/'),
          Map.entry("REMAINDER", '%'),
          Map.entry("AND", '&'),
          Map.entry("OR", '|'),
          Map.entry("XOR", '^'),
          Map.entry("LEFT_SHIFT", '<'),
          Map.entry("RIGHT_SHIFT", '>'),
          Map.entry("UNSIGNED_RIGHT_SHIFT", 'u'));
  private static final Map<Tree.Kind, String> COMPARISONS =
      Map.of(
          Tree.Kind.LESS_THAN, "<",
          Tree.Kind.LESS_THAN_EQUAL, "<=",
          Tree.Kind.GREATER_THAN, ">",
          Tree.Kind.GREATER_THAN_EQUAL, ">=",
          Tree.Kind.EQUAL_TO, "==",
          Tree.Kind.NOT_EQUAL_TO, "!=");
  private static final Pattern SIDE_EFFECT =
      Pattern.compile("\\+\\+|--|=|(?<!\\bcharAt|\\blength|\\bget|\\bsize)(?<=\\w)\\s*+\\(");

  private final String runtime;

  ArithmeticRewrite(Typed source, String runtime, Map<String, String> standIns) {
    super(source, standIns);
    this.runtime = STAND_INS + runtime;
  }

  /** Whether this rewrite is about numbers of this kind. */
  abstract boolean covers(TypeKind kind);

  /** The exact form of an operation, in brackets and of the type {@code kind}. */
  abstract String operation(char operator, TypeKind kind, int line, String left, String right);

  /** The exact form of a cast to {@code int} or {@code long}, or null to leave it. */
  abstract @Nullable String cast(TypeKind from, TypeKind to, int line, String value);

  /** The exact form of a call of the method with this full name, or null to leave it. */
  abstract @Nullable String call(String method, MethodInvocationTree tree);

  final String invoke(String method, Object... arguments) {
    var call = new StringBuilder(runtime).append('.').append(method).append('(');
    for (int i = 0; i < arguments.length; i++) {
      call.append(i == 0 ? "" : ", ").append(arguments[i]);
    }
    return call.append(')').toString();
  }

  final String arguments(MethodInvocationTree tree) {
    return tree.getArguments().stream().map(this::text).collect(Collectors.joining(", "));
  }

  static boolean isInteger(TypeKind kind) {
    return kind == TypeKind.INT || kind == TypeKind.LONG;
  }

  /** The stand-ins' name for the operator of a binary tree or a compound assignment. */
  static @Nullable Character operatorOf(Tree tree) {
    return OPERATORS.get(tree.getKind().name().replace("_ASSIGNMENT", ""));
  }

  @Override
  public @Nullable Void visitBinary(BinaryTree tree, @Nullable Void unused) {
    super.visitBinary(tree, null);
    ExpressionTree left = tree.getLeftOperand();
    ExpressionTree right = tree.getRightOperand();
    TypeKind common = promoted(kindOf(left), kindOf(right));
    convert(left, common);
    convert(right, common);
    Character operator = operatorOf(tree);
    String comparison = COMPARISONS.get(tree.getKind());
    if (operator != null && covers(kindOf(tree))) {
      replace(tree, operation(operator, kindOf(tree), lineAfter(left), text(left), text(right)));
    } else if (comparison != null && covers(common) && !comparesObjects(tree, comparison)) {
      replace(tree, "(" + invoke("compare", text(left), text(right)) + comparison + "0)");
    }
    return null;
  }

  /** {@code ==} on two boxes is a mistake of another kind, which must not be mended here. */
  private boolean comparesObjects(BinaryTree tree, String comparison) {
    return (comparison.equals("==") || comparison.equals("!="))
        && isObject(tree.getLeftOperand())
        && isObject(tree.getRightOperand());
  }

  private boolean isObject(Tree tree) {
    TypeMirror type = typeOf(tree);
    return type == null || !type.getKind().isPrimitive();
  }

  @Override
  public @Nullable Void visitCompoundAssignment(
      CompoundAssignmentTree tree, @Nullable Void unused) {
    super.visitCompoundAssignment(tree, null);
    ExpressionTree variable = tree.getVariable();
    TypeKind target = kindOf(variable);
    Character operator = operatorOf(tree);
    if (operator == null
        || !(isInteger(target) || target == TypeKind.DOUBLE)
        || SIDE_EFFECT.matcher(written(variable)).find()) {
      return null;
    }
    boolean shift = tree.getKind().name().contains("SHIFT");
    TypeKind common = shift ? target : promoted(target, kindOf(tree.getExpression()));
    convert(tree.getExpression(), common);
    int line = lineAfter(variable);
    String name = text(variable);
    String left = common == TypeKind.DOUBLE && isInteger(target) ? invoke("real", name) : name;
    String right = text(tree.getExpression());
    String value;
    if (covers(common)) {
      value = operation(operator, common, line, left, right);
    } else if (common == TypeKind.DOUBLE) {
      value = "(" + left + " " + operator + " (" + right + "))";
    } else {
      return null;
    }
    String stored = common == target ? value : cast(common, target, line, value);
    if (stored != null) {
      replace(tree, name + " = " + stored);
    }
    return null;
  }

  @Override
  public @Nullable Void visitTypeCast(TypeCastTree tree, @Nullable Void unused) {
    super.visitTypeCast(tree, null);
    ExpressionTree value = tree.getExpression();
    convert(value, kindOf(tree));
    if (isInteger(kindOf(tree)) && kindOf(value) != kindOf(tree)) {
      String exact = cast(kindOf(value), kindOf(tree), lineOf(tree), text(value));
      if (exact != null) {
        replace(tree, exact);
      }
    }
    return null;
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    super.visitMethodInvocation(tree, null);
    if (elementOf(tree.getMethodSelect()) instanceof ExecutableElement method) {
      for (int i = 0;
          i < Math.min(method.getParameters().size(), tree.getArguments().size());
          i++) {
        convert(tree.getArguments().get(i), method.getParameters().get(i).asType().getKind());
      }
      String exact = call(fullName(tree.getMethodSelect()), tree);
      // A statement cannot be a cast, and nobody uses its value.
      if (exact != null
          && !(getCurrentPath().getParentPath().getLeaf() instanceof ExpressionStatementTree)) {
        replace(tree, exact);
      }
    }
    return null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    scan(tree.getInitializer(), null);
    convert(tree.getInitializer(), kindOf(tree));
    return null;
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    super.visitAssignment(tree, null);
    convert(tree.getExpression(), kindOf(tree.getVariable()));
    return null;
  }

  @Override
  public @Nullable Void visitReturn(ReturnTree tree, @Nullable Void unused) {
    super.visitReturn(tree, null);
    for (Tree around : getCurrentPath()) {
      if (around instanceof MethodTree method && method.getReturnType() != null) {
        convert(tree.getExpression(), kindOf(method.getReturnType()));
      }
      if (around instanceof MethodTree || around instanceof LambdaExpressionTree) {
        break;
      }
    }
    return null;
  }

  /** Java turns an integer into a double without a word, which would lose the exact value. */
  private void convert(@Nullable ExpressionTree value, TypeKind target) {
    if (value != null && target == TypeKind.DOUBLE && isInteger(kindOf(value))) {
      replace(value, invoke("real", text(value)));
    }
  }

  /** The type in which Java computes on two operands, or NONE if either is no number. */
  private static TypeKind promoted(TypeKind left, TypeKind right) {
    if (!left.isPrimitive() || !right.isPrimitive() || left == TypeKind.BOOLEAN) {
      return TypeKind.NONE;
    }
    for (TypeKind kind : new TypeKind[] {TypeKind.DOUBLE, TypeKind.FLOAT, TypeKind.LONG}) {
      if (left == kind || right == kind) {
        return kind;
      }
    }
    return TypeKind.INT;
  }
}
