package dev.simpan.boxed.launcher;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Optional;

/** The {@code main} method that the {@code java} command of this JDK would call on a class. */
public final class EntryPoint {
  /** From Java 25, main need not be public or static, nor take arguments. */
  private static final boolean RELAXED = Runtime.version().feature() >= 25;

  private final Class<?> type;
  private final Method method;

  private EntryPoint(Class<?> type, Method method) {
    this.type = type;
    this.method = method;
  }

  public static EntryPoint of(Class<?> type) {
    return find(type).orElseThrow();
  }

  /** Runs none of the class's code, not even its static initialiser. */
  public static Optional<EntryPoint> find(Class<?> type) {
    Optional<EntryPoint> withArguments = find(type, 1);
    return withArguments.isEmpty() && RELAXED ? find(type, 0) : withArguments;
  }

  private static Optional<EntryPoint> find(Class<?> type, int parameters) {
    for (Class<?> owner = type;
        owner != null && owner.getClassLoader() == type.getClassLoader();
        owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getParameterCount() == parameters && isMain(method)) {
          return Optional.of(new EntryPoint(type, method));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isMain(Method method) {
    int modifiers = method.getModifiers();
    boolean reachable =
        RELAXED
            ? !Modifier.isPrivate(modifiers) && !Modifier.isAbstract(modifiers)
            : Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
    return reachable
        && method.getName().equals("main")
        && method.getReturnType() == void.class
        && (method.getParameterCount() == 0 || method.getParameterTypes()[0] == String[].class);
  }

  public boolean isInherited() {
    return method.getDeclaringClass() != type;
  }

  /** Calls main on this thread, and throws whatever it throws. */
  public void invoke(String[] arguments) throws Throwable {
    Class.forName(type.getName(), true, type.getClassLoader());
    Object[] parameters =
        method.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments};
    method.setAccessible(true);
    try {
      method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instance(), parameters);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private Object instance() throws ReflectiveOperationException {
    var constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
