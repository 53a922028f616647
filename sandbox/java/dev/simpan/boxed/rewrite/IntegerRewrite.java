package dev.simpan.boxed.rewrite;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.simpan.boxed.standin.ExactIntegers;
import dev.simpan.boxed.standin.IntegerOperators;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Gives {@code int} and {@code long} all the digits that they need. The option {@code wrap=LINE}
 * lets one line overflow as before, and {@code wide-limits} moves {@code Integer.MAX_VALUE} and
 * {@code MIN_VALUE} out of the way, for a program that uses them as infinities.
 */
final class IntegerRewrite extends ArithmeticRewrite {
  private final List<String> options;
  private final Map<Tree, Optional<BigInteger>> constants = new HashMap<>();

  IntegerRewrite(Typed source, List<String> options) {
    super(source, "ExactIntegers", standIns(options.contains("wide-limits")));
    this.options = options;
  }

  private static Map<String, String> standIns(boolean wideLimits) {
    var standIns = new HashMap<String, String>();
    standIns.put("java.lang.System.out", "ExactIntegers.OUT");
    standIns.put("java.lang.System.err", "ExactIntegers.NOWHERE");
    if (wideLimits) {
      standIns.put("java.lang.Integer.MAX_VALUE", "ExactIntegers.infinity(1)");
      standIns.put("java.lang.Integer.MIN_VALUE", "ExactIntegers.infinity(-1)");
    }
    return standIns;
  }

  /** A constant that fits stays one: Java lets only a constant become a char or a byte unasked. */
  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    boolean computed = tree instanceof BinaryTree || tree instanceof UnaryTree;
    return tree != null && computed && constant(tree).isPresent() ? null : super.scan(tree, null);
  }

  @Override
  boolean covers(TypeKind kind) {
    return isInteger(kind);
  }

  @Override
  String operation(char operator, TypeKind kind, int line, String left, String right) {
    return exact("apply", kind, line, "'" + operator + "', " + left + ", " + right);
  }

  @Override
  @Nullable String cast(TypeKind from, TypeKind to, int line, String value) {
    boolean narrows =
        from == TypeKind.DOUBLE
            || from == TypeKind.FLOAT
            || (from == TypeKind.LONG && to == TypeKind.INT);
    return narrows ? exact("narrow", to, line, value) : null;
  }

  @Override
  @Nullable String call(String method, MethodInvocationTree tree) {
    TypeKind kind = kindOf(tree);
    if (!isInteger(kind)) {
      return null;
    }
    int line = lineOf(tree);
    int count = tree.getArguments().size();
    String arguments = arguments(tree);
    String receiver =
        tree.getMethodSelect() instanceof MemberSelectTree select
            ? text(select.getExpression())
            : "this";
    return switch (method.replace("java.lang.", "").replaceFirst("^Long\\.", "Integer.")) {
      case "Math.max", "Integer.max" -> exact("apply", kind, line, "'M', " + arguments);
      case "Math.min", "Integer.min" -> exact("apply", kind, line, "'m', " + arguments);
      case "Math.addExact", "Integer.sum" -> exact("apply", kind, line, "'+', " + arguments);
      case "Math.multiplyExact" -> exact("apply", kind, line, "'*', " + arguments);
      case "Math.floorMod" -> exact("apply", kind, line, "'f', " + arguments);
      case "Math.abs" -> exact("apply", kind, line, "'a', " + arguments + ", 0");
      case "Math.toIntExact" -> exact("narrow", kind, line, arguments);
      case "Integer.compare" -> invoke("compare", arguments);
      case "Integer.parseInt", "Integer.parseLong" ->
          count == 1 ? exact("parse", kind, line, arguments) : null;
      case "Integer.valueOf" ->
          count == 1 && kindOf(tree.getArguments().get(0)) == TypeKind.DECLARED
              ? text(tree.getMethodSelect()) + exact("parse", kind, line, arguments)
              : null;
      case "java.util.Scanner.nextInt", "java.util.Scanner.nextLong" ->
          count == 0 ? exact("parse", kind, line, receiver + ".next()") : null;
      case "java.util.stream.IntStream.sum" ->
          exact("sum", kind, line, receiver + ".asLongStream()");
      case "java.util.stream.LongStream.sum" -> exact("sum", kind, line, receiver);
      default -> null;
    };
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    super.visitMemberReference(tree, null);
    int line = lineOf(tree);
    switch (fullName(tree)) {
      case "java.lang.Integer.parseInt" ->
          replace(tree, "$text -> " + exact("parse", TypeKind.INT, line, "$text"));
      case "java.lang.Integer.sum" ->
          replace(tree, "($a, $b) -> " + operation('+', TypeKind.INT, line, "$a", "$b"));
      default -> {}
    }
    return null;
  }

  @Override
  public @Nullable Void visitUnary(UnaryTree tree, @Nullable Void unused) {
    super.visitUnary(tree, null);
    if (tree.getKind() == Tree.Kind.UNARY_MINUS && isInteger(kindOf(tree))) {
      replace(tree, operation('-', kindOf(tree), lineOf(tree), "0", text(tree.getExpression())));
    }
    return null;
  }

  private String exact(String method, TypeKind kind, int line, String arguments) {
    int site = options.contains("wrap=" + line) ? ExactIntegers.WRAPS : line;
    return kind == TypeKind.INT
        ? "((int) " + invoke(method, Integer.SIZE, site, arguments) + ")"
        : "(" + invoke(method, Long.SIZE, site, arguments) + ")";
  }

  /** The value of an integer constant in which nothing overflows. */
  private Optional<BigInteger> constant(Tree tree) {
    Optional<BigInteger> value = constants.get(tree);
    if (value == null) {
      int bits = kindOf(tree) == TypeKind.LONG ? Long.SIZE : Integer.SIZE;
      value = evaluate(tree, bits).filter(number -> number.bitLength() < bits);
      constants.put(tree, value);
    }
    return value;
  }

  private Optional<BigInteger> evaluate(Tree tree, int bits) {
    if (tree instanceof LiteralTree literal) {
      return number(literal.getValue());
    }
    if (tree instanceof ParenthesizedTree brackets) {
      return constant(brackets.getExpression());
    }
    if (tree instanceof TypeCastTree cast) {
      return kindOf(cast) == TypeKind.DOUBLE || kindOf(cast) == TypeKind.FLOAT
          ? Optional.empty()
          : constant(cast.getExpression());
    }
    if (tree instanceof UnaryTree unary) {
      return tree.getKind() == Tree.Kind.UNARY_MINUS
          ? constant(unary.getExpression()).map(BigInteger::negate)
          : Optional.empty();
    }
    if (tree instanceof BinaryTree binary) {
      Character operator = operatorOf(tree);
      Optional<BigInteger> left = constant(binary.getLeftOperand());
      Optional<BigInteger> right = constant(binary.getRightOperand());
      if (operator == null || left.isEmpty() || right.isEmpty()) {
        return Optional.empty();
      }
      return right.get().signum() == 0 && (operator == '/' || operator == '%')
          ? Optional.empty()
          : Optional.of(IntegerOperators.apply(operator, bits, left.get(), right.get()));
    }
    return elementOf(tree) instanceof VariableElement variable
        ? number(variable.getConstantValue())
        : Optional.empty();
  }

  private static Optional<BigInteger> number(@Nullable Object value) {
    if (value instanceof Character letter) {
      return Optional.of(BigInteger.valueOf(letter));
    }
    return value instanceof Number number && !(value instanceof Double || value instanceof Float)
        ? Optional.of(BigInteger.valueOf(number.longValue()))
        : Optional.empty();
  }
}
