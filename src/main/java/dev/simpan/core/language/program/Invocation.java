package dev.simpan.core.language.program;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run with arguments and files, as a checker or a validator needs it.
 *
 * @param files each file is readable at {@link #pathOf} its name
 * @param feedback an empty host folder that receives the regular files which the program leaves in
 *     {@link #FEEDBACK}, or null when it may write none
 */
public record Invocation(
    Path input,
    Path output,
    List<String> arguments,
    Map<String, Path> files,
    @Nullable Path feedback,
    Wiring wiring) {
  /** The folder in which the program may leave files. */
  public static final String FEEDBACK = "/tmp/out/";

  public Invocation {
    arguments = List.copyOf(arguments);
    files = Map.copyOf(files);
  }

  /** Standard input, standard output and arguments, and no files. */
  public static Invocation of(Path input, Path output, List<String> arguments) {
    return new Invocation(input, output, arguments, Map.of(), null, Wiring.standard());
  }

  public Invocation wired(Wiring other, @Nullable Path keptFiles) {
    return new Invocation(input, output, arguments, files, keptFiles, other);
  }

  /** Whether a box that was built ahead can serve it. Files cannot be added to one. */
  public boolean isPlain() {
    return files.isEmpty() && wiring.equals(Wiring.standard());
  }

  /** Where the program finds the file of that name. */
  public static String pathOf(String name) {
    return "/files/" + name;
  }

  public BoxRequest request(BoxSpec spec, RunLimits limits) {
    List<Mount> mounts =
        files.entrySet().stream()
            .map(file -> new Mount(file.getValue(), pathOf(file.getKey())))
            .toList();
    BoxSpec wired = spec.withMounts(mounts);
    if (wiring instanceof Wiring.Streams streams && !streams.directory().isEmpty()) {
      wired = wired.withDirectory(streams.directory());
    } else if (wiring instanceof Wiring.NamedFiles named) {
      wired = named.around(wired, limits);
    }
    BoxRequest request = BoxRequest.of(wired, BoxLimits.of(limits.time(), limits.outputBytes()));
    if (wiring instanceof Wiring.Dialogue dialogue) {
      request = request.withOutput(output).withInterlocutor(dialogue.interlocutor());
    } else if (!wiring.converses()) {
      request = request.withInput(input).withOutput(output);
    }
    return feedback == null ? request : request.withKeptFiles(feedback);
  }
}
