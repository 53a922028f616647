package dev.simpan.boxed.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipInputStream;

/** A program's class files, changed so that {@code System.exit} ends only the run. */
record ProgramClasses(Map<String, byte[]> classes, boolean bypassesStandardStreams) {
  private static final String SUFFIX = ".class";

  static ProgramClasses read(Path jar) throws IOException {
    var classes = new HashMap<String, byte[]>();
    boolean bypasses = false;
    try (var entries = new ZipInputStream(Files.newInputStream(jar))) {
      for (var entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
        String path = entry.getName();
        if (path.endsWith(SUFFIX)) {
          var file = new ClassFile(entries.readAllBytes());
          bypasses |= file.mentions("java/io/FileDescriptor") || file.mentions("/dev/std");
          classes.put(
              path.substring(0, path.length() - SUFFIX.length()).replace('/', '.'),
              file.redirect("java/lang/System", "exit", Exit.class.getName().replace('.', '/')));
        }
      }
    }
    return new ProgramClasses(classes, bypasses);
  }

  /** Loading the classes anew gives the program new static fields. */
  ClassLoader newLoader() {
    return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes != null) {
          return defineClass(name, bytes, 0, bytes.length);
        }
        return name.equals(Exit.class.getName()) ? Exit.class : super.findClass(name);
      }
    };
  }
}
