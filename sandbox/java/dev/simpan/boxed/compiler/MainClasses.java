package dev.simpan.boxed.compiler;

import dev.simpan.boxed.launcher.EntryPoint;
import dev.simpan.boxed.launcher.MemoryClassLoader;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds the classes that could be started, by loading them without initialising them. */
final class MainClasses {
  record Candidate(String name, boolean publicTopLevel, boolean inherited) {}

  private MainClasses() {}

  static List<Candidate> in(Map<String, byte[]> classes) {
    var loader = new MemoryClassLoader(classes);
    var candidates = new ArrayList<Candidate>();
    for (String name : classes.keySet()) {
      Class<?> type = load(loader, name);
      if (!type.isAnonymousClass() && !type.isLocalClass()) {
        boolean publicTopLevel = Modifier.isPublic(type.getModifiers()) && !type.isMemberClass();
        EntryPoint.find(type)
            .ifPresent(
                main -> candidates.add(new Candidate(name, publicTopLevel, main.isInherited())));
      }
    }
    return candidates;
  }

  private static Class<?> load(ClassLoader loader, String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("javac wrote a class that cannot be found", e);
    }
  }
}
