package dev.simpan.boxed.launcher;

import java.util.Map;

/** Loads a program from class files held in memory. The program sees those and the JDK. */
public final class MemoryClassLoader extends ClassLoader {
  private final Map<String, byte[]> classes;

  /** Takes class files by binary name, and looks each one up only when it is first needed. */
  public MemoryClassLoader(Map<String, byte[]> classes) {
    super(ClassLoader.getPlatformClassLoader());
    this.classes = classes;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }
}
