package dev.simpan.boxed.rewrite;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.Map;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Lets a {@code double} keep every digit of a large number. */
final class RealRewrite extends ArithmeticRewrite {
  RealRewrite(Typed source) {
    super(source, "ExactReals", Map.of());
  }

  @Override
  boolean covers(TypeKind kind) {
    return kind == TypeKind.DOUBLE;
  }

  @Override
  String operation(char operator, TypeKind kind, int line, String left, String right) {
    return "(" + invoke("apply", "'" + operator + "'", left, right) + ")";
  }

  @Override
  @Nullable String cast(TypeKind from, TypeKind to, int line, String value) {
    return from == TypeKind.DOUBLE
        ? "(" + invoke(to == TypeKind.INT ? "toInt" : "toLong", value) + ")"
        : null;
  }

  @Override
  @Nullable String call(String method, MethodInvocationTree tree) {
    if (method.endsWith(".printf") || method.endsWith("String.format")) {
      for (ExpressionTree argument : tree.getArguments()) {
        if (kindOf(argument) == TypeKind.DOUBLE) {
          replace(argument, invoke("printable", text(argument)));
        }
      }
      return null;
    }
    if (method.equals("java.lang.Math.round") && kindOf(tree) == TypeKind.LONG) {
      return invoke("round", arguments(tree));
    }
    if (kindOf(tree) != TypeKind.DOUBLE) {
      return null;
    }
    return switch (method) {
      case "java.lang.Math.pow",
          "java.lang.Math.sqrt",
          "java.lang.Math.floor",
          "java.lang.Math.ceil",
          "java.lang.Math.abs",
          "java.lang.Math.max",
          "java.lang.Math.min",
          "java.lang.Double.parseDouble" ->
          invoke(method.substring(method.lastIndexOf('.') + 1), arguments(tree));
      case "java.util.Scanner.nextDouble" ->
          tree.getMethodSelect() instanceof MemberSelectTree select
              ? invoke("parseDouble", text(select.getExpression()) + ".next()")
              : null;
      default -> null;
    };
  }
}
