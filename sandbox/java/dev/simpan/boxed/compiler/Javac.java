package dev.simpan.boxed.compiler;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.simpan.boxed.rewrite.SourceRewrite;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles in memory. Only the index of the JDK's own classes outlives a compilation. */
final class Javac {
  /** Inline concatenation spares every run some 30 ms of invokedynamic start-up. */
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-g",
          "-nowarn",
          "-Xlint:none",
          "-Xmaxerrs",
          "2000",
          "-XDstringConcat=inline");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

  /** There are classes only when there are no errors. */
  record Result(Map<String, byte[]> classes, List<Diagnostic<? extends JavaFileObject>> errors) {}

  /** A library, unlike a program, may use the classes of this service's own jar. */
  Result compile(List<SourceText> sources, boolean library) throws IOException {
    files.setLocation(
        StandardLocation.CLASS_PATH,
        library ? List.of(new File(System.getProperty("java.class.path"))) : List.of());
    var errors = new ArrayList<Diagnostic<? extends JavaFileObject>>();
    DiagnosticListener<JavaFileObject> listener =
        diagnostic -> {
          if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            errors.add(diagnostic);
          }
        };
    var output = new ClassFiles(files);
    var task =
        (JavacTask) compiler.getTask(Writer.nullWriter(), output, listener, OPTIONS, null, sources);
    // Unlike call(), these let a stack overflow or a full heap through, to be named.
    task.parse();
    if (errors.isEmpty()) {
      task.generate();
    }
    return new Result(errors.isEmpty() ? output.classes : Map.of(), errors);
  }

  /** The source is typed, changed to call the stand-ins in this service's jar, and compiled. */
  Result compileRewritten(SourceText source, List<String> rewrite) throws IOException {
    files.setLocation(StandardLocation.CLASS_PATH, List.of());
    var task =
        (JavacTask)
            compiler.getTask(
                Writer.nullWriter(), files, ignored -> {}, OPTIONS, null, List.of(source));
    var unit = task.parse().iterator().next();
    task.analyze();
    var typed =
        new SourceRewrite.Typed(Trees.instance(task), unit, source.getCharContent(true).toString());
    return compile(
        List.of(new SourceText(source.getName(), SourceRewrite.apply(rewrite, typed))), true);
  }

  private static final class ClassFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<String, byte[]> classes = new TreeMap<>();

    ClassFiles(StandardJavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className, toByteArray());
            }
          };
        }
      };
    }
  }
}
