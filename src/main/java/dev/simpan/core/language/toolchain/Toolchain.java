package dev.simpan.core.language.toolchain;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.LanguageDefinition;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Recipe;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.hint.ForeignFile;
import dev.simpan.core.language.hint.Hints;
import dev.simpan.core.language.hint.PasteHints;
import dev.simpan.core.language.jvm.ClassArchive;
import dev.simpan.core.language.jvm.CompileServices;
import dev.simpan.core.language.jvm.JavaCompiler;
import dev.simpan.core.language.jvm.JavaRunner;
import dev.simpan.core.language.jvm.JavaService;
import dev.simpan.core.language.jvm.Jdk;
import dev.simpan.core.language.jvm.JvmBoxes;
import dev.simpan.core.language.jvm.JvmWarmer;
import dev.simpan.core.language.jvm.WaitingJvms;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.CompileLimits;
import dev.simpan.core.language.program.Instruments;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.ServiceBox;
import dev.simpan.core.sandbox.ServicePool;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Turns sources into programs, with every compiler in a box. Safe for many threads.
 *
 * <p>A source's fault is a {@link CompileError}. An exception is always the judge's fault. Each
 * call takes its own slot, and interrupting the caller kills its box.
 */
public final class Toolchain implements AutoCloseable {

  private final Sandbox sandbox;
  private final Jdk jdk;
  private final JvmBoxes boxes;
  private final CompileServices services;
  private final ClassArchive archive;
  private final WaitingJvms pool;
  private final JvmWarmer warmer;
  private final JavaCompiler java;
  private final PrecompiledHeaders headers;
  private final SpareFolders spares;
  private final RecipeCompiler recipes;

  /** Waits for no process. Throws a {@code SandboxException} if the settings name no usable JDK. */
  public Toolchain(Sandbox sandbox, ToolchainSettings settings) {
    var limits = new CompileLimits(settings.compileTime());
    this.sandbox = sandbox;
    this.jdk = Jdk.at(settings.javaHome());
    this.boxes = new JvmBoxes(sandbox, jdk);
    this.services = new CompileServices(sandbox, boxes, limits);
    this.archive = new ClassArchive(sandbox, jdk, boxes);
    this.pool = new WaitingJvms(settings.poolMiB(), settings.sharedJvm());
    this.warmer = new JvmWarmer(sandbox, boxes, services, archive, pool);
    this.java =
        new JavaCompiler(
            jdk,
            services,
            new JavaRunner(sandbox, jdk, boxes, archive, pool, settings.sharedJvm()));
    boolean warms = settings.poolMiB() >= WaitingJvms.MIB_PER_JVM;
    this.headers = new PrecompiledHeaders(sandbox, warms);
    this.spares = new SpareFolders(sandbox, warms);
    this.recipes = new RecipeCompiler(sandbox, limits, headers, spares);
    if (warms) {
      warmer.start();
    }
  }

  public Compilation compile(Source source, Priority priority)
      throws IOException, InterruptedException {
    Optional<Message> complaint = ForeignFile.complaintAbout(source.bytes());
    if (complaint.isPresent()) {
      return CompileError.of(complaint.get(), source.language().name());
    }
    return compile(SourceFiles.of(source), priority, priority == Priority.SUBMISSION);
  }

  /** A build that shows why a program fails. Its errors come without hints. */
  public Compilation compile(Source source, Instruments instruments, Priority priority)
      throws IOException, InterruptedException {
    return build(SourceFiles.of(source), instruments, priority, false);
  }

  /** A checker, validator or example of a problem package, in one file or several. */
  public Compilation compile(Path fileOrFolder, Priority priority)
      throws IOException, InterruptedException {
    Optional<Language> language = Languages.of(fileOrFolder);
    if (language.isEmpty()) {
      return CompileError.of(Message.of("compile.no-sources"), "");
    }
    Optional<SourceFiles> files = SourceFiles.read(fileOrFolder, language.get());
    return files.isPresent() ? compile(files.get(), priority, false) : tooLarge(language.get());
  }

  /** Java sources that use {@code boxed.jar} and need no main method: an engine. */
  public Compilation compileLibrary(Path folder, Priority priority)
      throws IOException, InterruptedException {
    Optional<SourceFiles> files = SourceFiles.read(folder, Languages.java());
    if (files.isEmpty()) {
      return tooLarge(Languages.java());
    }
    return files.get().sources().isEmpty()
        ? CompileError.of(Message.of("compile.no-sources"), jdk.name())
        : java.compile(files.get(), true, List.of(), priority);
  }

  /** The JVM starts at the first call. The caller closes the service. */
  public ServiceBox startService(JavaService service) throws IOException {
    BoxSpec spec = boxes.service(service.heapMiB(), service.mainClass(), service.arguments());
    for (var program : service.programs().entrySet()) {
      Path jar = program.getValue().jar(sandbox);
      spec = spec.withMount(new Mount(jar, JavaService.pathOf(program.getKey())));
    }
    return sandbox.service(spec);
  }

  /** The box for one run of a class of {@code boxed.jar}, with a library on its class path. */
  public BoxSpec toolBox(String mainClass, int heapMiB, Mount library) {
    return boxes.tool(heapMiB, mainClass, library);
  }

  /** A service for many callers. One JVM stays alive, from the first call until it is closed. */
  public ServicePool startSharedService(String mainClass, int heapMiB) {
    return sandbox.services(boxes.service(heapMiB, mainClass, List.of()), 1);
  }

  public WaitingJvms waitingJvms() {
    return pool;
  }

  public SpareFolders spareFolders() {
    return spares;
  }

  /** The language's compiler and its version, as judgements name it. May run that compiler. */
  public String versionOf(Language language, Priority priority) throws InterruptedException {
    LanguageDefinition definition = Languages.definitionOf(language);
    Recipe recipe = definition.recipe();
    return recipe == null ? jdk.name() : recipes.toolchain(definition, recipe, priority);
  }

  private Compilation compile(SourceFiles files, Priority priority, boolean awaited)
      throws IOException, InterruptedException {
    Compilation result = build(files, Instruments.NONE, priority, awaited);
    return result instanceof CompileError error ? error.after(hints(files, error)) : result;
  }

  private Compilation build(
      SourceFiles files, Instruments instruments, Priority priority, boolean awaited)
      throws IOException, InterruptedException {
    Recipe recipe = files.definition().recipe();
    return recipe == null
        ? java.compile(files, false, instruments.options(), priority)
        : recipes.compile(files, recipe, instruments, priority, awaited);
  }

  /** After an accident of pasting, the errors say nothing of the code as it was written. */
  private static List<Message> hints(SourceFiles files, CompileError error) {
    List<Message> accidents =
        files.only().map(file -> PasteHints.of(files.definition(), file.text())).orElse(List.of());
    return accidents.isEmpty() ? new Hints(files).afterCompiling(error) : accidents;
  }

  private static CompileError tooLarge(Language language) {
    return CompileError.of(
        Message.of("compile.too-large", SourceFiles.MAX_FILES, SourceFiles.MAX_MIB),
        language.name());
  }

  @Override
  public void close() {
    warmer.close();
    pool.close();
    services.close();
    archive.close();
    headers.close();
    spares.close();
  }
}
