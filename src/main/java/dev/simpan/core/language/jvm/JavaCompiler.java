package dev.simpan.core.language.jvm;

import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.hint.RunDiagnosis;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** Builds Java through the compile service, and decides where the program starts. */
public final class JavaCompiler {
  private static final int MAX_LIST_BYTES = 1000;

  private final Jdk jdk;
  private final CompileServices services;
  private final JavaRunner runner;

  public JavaCompiler(Jdk jdk, CompileServices services, JavaRunner runner) {
    this.jdk = jdk;
    this.services = services;
    this.runner = runner;
  }

  /**
   * @param library it needs no main method, and may use the classes of {@code boxed.jar}
   * @param rewrite the options of a {@code dev.simpan.boxed.rewrite.SourceRewrite}, or none
   */
  public Compilation compile(
      SourceFiles files, boolean library, List<String> rewrite, Priority priority)
      throws IOException, InterruptedException {
    JavacReply reply = services.compile(files.sources(), library, rewrite, priority);
    if (reply instanceof JavacReply.Compiled compiled) {
      return library
          ? new JavaProgram(runner, compiled.classes(), null, new RunDiagnosis(files))
          : program(compiled, files);
    }
    if (reply instanceof JavacReply.Rejected rejected) {
      return new JavacReport(jdk, files, rejected.errors()).toError();
    }
    return CompileError.of(((JavacReply.GaveUp) reply).reason(), jdk.name());
  }

  private Compilation program(JavacReply.Compiled compiled, SourceFiles files) {
    List<MainClass> mains = MainClass.likeliest(compiled.candidates());
    if (mains.isEmpty()) {
      return CompileError.of(Message.of("compile.no-main", jdk.feature()), jdk.name());
    }
    if (mains.size() > 1) {
      String names = mains.stream().map(MainClass::sourceName).collect(Collectors.joining(", "));
      return CompileError.of(
          Message.of("compile.several-mains", SafeText.of(names, MAX_LIST_BYTES)), jdk.name());
    }
    return new JavaProgram(
        runner, compiled.classes(), mains.get(0).name(), new RunDiagnosis(files));
  }
}
