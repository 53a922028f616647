package dev.simpan.core.language.jvm;

import java.util.List;
import java.util.Map;

/**
 * A long-lived JVM in a box, which runs a class of {@code boxed.jar}.
 *
 * @param programs each is a jar at {@link #pathOf} its name, and is not on the class path. They
 *     must stay open for as long as the service does
 */
public record JavaService(
    String mainClass, List<String> arguments, int heapMiB, Map<String, JavaProgram> programs) {
  public JavaService {
    arguments = List.copyOf(arguments);
    programs = Map.copyOf(programs);
  }

  public static String pathOf(String name) {
    return "/programs/" + name + ".jar";
  }
}
