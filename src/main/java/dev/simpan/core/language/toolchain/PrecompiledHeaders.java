package dev.simpan.core.language.toolchain;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.language.Recipe;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.program.BoxedFiles;
import dev.simpan.core.language.program.IdleWork;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.files.WorkFolder;
import dev.simpan.core.sandbox.host.FullDisk;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compiles a recipe's large header once, when the first source asks for it. Until it is ready, and
 * if it fails, verdicts are slower and otherwise the same.
 */
final class PrecompiledHeaders implements AutoCloseable {
  private static final String FOLDER = "/precompiled";
  private static final System.Logger LOG = System.getLogger(PrecompiledHeaders.class.getName());
  private static final BoxLimits LIMITS = BoxLimits.of(Duration.ofSeconds(60), 1 << 20);
  private static final int SCRATCH_MIB = 512;
  private static final int ERROR_EXCERPT_BYTES = 1000;

  /** It takes about 100 MiB, and must not be what fills a disk. */
  private static final long FREE_BYTES = 1L << 30;

  /** A macro or a pragma before the header may change it, so only comments may stand there. */
  private static final Pattern FIRST_INCLUDE =
      Pattern.compile(
          "(?:\\s++|//[^\\n\\\\]*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/)*+"
              + "#[ \\t]*+include[ \\t]*+[<\"]([^>\"\\n]++)[>\"]");

  private final Sandbox sandbox;
  private final boolean wanted;
  private final Set<String> begun = ConcurrentHashMap.newKeySet();
  private final Map<String, WorkFolder> ready = new ConcurrentHashMap<>();
  private final IdleWork builder = new IdleWork("precompiler", 1);

  /** It is not {@code wanted} in a process that judges once. */
  PrecompiledHeaders(Sandbox sandbox, boolean wanted) {
    this.sandbox = sandbox;
    this.wanted = wanted;
  }

  /** The folder to search first, if the header is ready and is the first thing in the source. */
  Optional<Mount> find(Recipe recipe, SourceFiles files) {
    String header = recipe.precompiled();
    if (!wanted
        || header == null
        || files.only().filter(file -> beginsWith(header, file.text())).isEmpty()) {
      return Optional.empty();
    }
    if (begun.add(header)) {
      builder.start(() -> build(recipe, header));
    }
    return Optional.ofNullable(ready.get(header))
        .map(folder -> new Mount(folder.path().resolve("built"), FOLDER));
  }

  private static boolean beginsWith(String header, String text) {
    Matcher include = FIRST_INCLUDE.matcher(text);
    return include.lookingAt() && include.group(1).equals(header);
  }

  private void build(Recipe recipe, String header) throws InterruptedException {
    WorkFolder folder = null;
    try {
      folder = sandbox.newFolder();
      if (FullDisk.freeBytes(folder.path()) >= FREE_BYTES) {
        compile(recipe, header, folder);
        ready.put(header, folder);
      }
    } catch (IOException | SandboxException e) {
      LOG.log(builder.failureLevel(), header + " could not be precompiled", e);
    } finally {
      if (folder != null && !ready.containsKey(header)) {
        folder.close();
      }
    }
  }

  private void compile(Recipe recipe, String header, WorkFolder folder)
      throws IOException, InterruptedException {
    Path source = Files.writeString(folder.path().resolve("all.h"), "#include <" + header + ">\n");
    Path built = folder.path().resolve("built").resolve(header + ".gch");
    Files.createDirectories(built.getParent());
    // A second #include looks for the header where the first found it.
    Files.writeString(
        folder.path().resolve("built").resolve(header), "#include_next <" + header + ">\n");
    BoxedFiles.open(folder.path());
    BoxSpec compiler =
        RecipeCompiler.box(
                recipe.precompileCommand("/all.h", Invocation.FEEDBACK + built.getFileName()))
            .withScratchMiB(SCRATCH_MIB)
            .withMount(new Mount(source, "/all.h"));
    // Not in the background, which gets no slot in a rush: it has paid for itself after four
    // sources.
    BoxResult result =
        sandbox.run(
            BoxRequest.of(compiler, LIMITS).withKeptFiles(requireNonNull(built.getParent())),
            Priority.SUBMISSION);
    if (!result.succeeded()) {
      throw new IOException(
          result.ending() + " " + SafeText.of(result.errors(), ERROR_EXCERPT_BYTES));
    }
    BoxedFiles.open(folder.path());
    folder.seal();
  }

  @Override
  public void close() {
    builder.close();
    ready.values().forEach(WorkFolder::close);
  }
}
