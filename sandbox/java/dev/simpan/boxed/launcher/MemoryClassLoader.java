package dev.simpan.boxed.launcher;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.Map;

/** Loads a program from class files held in memory. The program sees those and the JDK. */
public final class MemoryClassLoader extends ClassLoader {
  private final Map<String, byte[]> classes;

  /** Takes class files by binary name, and looks each one up only when it is first needed. */
  public MemoryClassLoader(Map<String, byte[]> classes) {
    super(ClassLoader.getPlatformClassLoader());
    this.classes = classes;
  }

  /** Adds a number of classes, each a name and a file with its length. */
  public void read(DataInputStream in) throws IOException {
    for (int left = in.readInt(); left > 0; left--) {
      String name = in.readUTF();
      var bytes = new byte[in.readInt()];
      in.readFully(bytes);
      classes.put(name, bytes);
    }
  }

  /** The JDK has no class outside a package, and asking it costs a search and an exception. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (name.indexOf('.') >= 0) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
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
