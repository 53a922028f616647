package dev.simpan.core.language.jvm;

import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.Syntax;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.CompileLimits;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts javac's errors into the text, marks and hints of a {@link CompileError}. */
final class JavacReport {
  private static final int MAX_IMPORT_HINTS = 5;
  private static final Pattern IMPORT =
      Pattern.compile("\\bimport\\s++(?:static\\s++)?([\\p{L}\\p{N}_$.*]{1,200}+)\\s*+;");

  /** Javac 17 sees most later syntax as plain nonsense, so the commonest is recognised here. */
  private static final Pattern AFTER_JAVA_17 =
      Pattern.compile(
          "\\bvoid\\s++main\\s*+\\(\\s*+\\)|\\bimport\\s++module\\b|\\bIO\\.(?:print|readln)"
              + "|\\b(?:instanceof|case)\\s++[A-Z]\\w*+\\s*+\\(|[(,\\s]_\\s*+(?:[),:=]|->)");

  private static final int NEWEST_KNOWN_JAVA = 25;

  private final Jdk jdk;
  private final SourceFiles files;
  private final Map<String, String> texts;
  private final List<JavacError> errors;

  JavacReport(Jdk jdk, SourceFiles files, List<JavacError> errors) {
    this.jdk = jdk;
    this.files = files;
    this.texts =
        files.sources().stream().collect(Collectors.toMap(SourceFile::name, SourceFile::text));
    this.errors = errors;
  }

  CompileError toError() {
    String whole = render();
    String output = SafeText.of(whole, CompileLimits.MESSAGE_BYTES);
    var hints = new ArrayList<>(importHints());
    hints.add(
        Message.of(usesNewerJava() ? "compile.newer-java" : "compile.java-version", jdk.feature()));
    if (output.length() < whole.length() || output.endsWith(SafeText.ELLIPSIS)) {
      hints.add(CompileLimits.messagesCut());
    }
    return new CompileError(
        output, hints, files.only().map(this::marks).orElse(List.of()), jdk.name());
  }

  /** Stops soon after the limit. */
  private String render() {
    var output = new StringBuilder();
    for (JavacError error : errors) {
      if (output.length() > CompileLimits.MESSAGE_BYTES) {
        break;
      }
      output.append(error.render(texts.getOrDefault(error.file(), "")));
    }
    return output + (errors.size() == 1 ? "1 error\n" : errors.size() + " errors\n");
  }

  private List<SourceMark> marks(SourceFile file) {
    return errors.stream()
        .filter(error -> error.offset() >= 0)
        .limit(CompileLimits.MAX_MARKS)
        .map(error -> error.mark(file.text()))
        .toList();
  }

  private List<Message> importHints() {
    var hints = new LinkedHashSet<Message>();
    for (SourceFile file : files.sources()) {
      String code = files.definition().syntax().code(file.text());
      IMPORT
          .matcher(code)
          .results()
          .filter(line -> errors.stream().anyMatch(error -> isMissingImport(error, file, line)))
          .limit(MAX_IMPORT_HINTS)
          .forEach(
              line -> hints.add(importHint(line.group(1), SourceFile.lineAt(code, line.start()))));
    }
    return hints.stream().limit(MAX_IMPORT_HINTS).toList();
  }

  private static boolean isMissingImport(JavacError error, SourceFile file, MatchResult line) {
    return error.offset() >= line.start()
        && error.offset() < line.end()
        && error.file().equals(file.name())
        && error.code().matches(".*(doesnt\\.exist|cant\\.resolve|not\\.visible|not\\.def\\.).*");
  }

  private static Message importHint(String name, int line) {
    boolean internal = name.matches("(com\\.sun|sun|jdk)\\..*");
    return Message.of(internal ? "compile.internal-import" : "compile.missing-import", name, line);
  }

  private boolean usesNewerJava() {
    Syntax syntax = files.definition().syntax();
    return errors.stream().anyMatch(error -> error.code().matches(".*(preview|feature\\.not).*"))
        || (jdk.feature() < NEWEST_KNOWN_JAVA
            && texts.values().stream()
                .anyMatch(text -> AFTER_JAVA_17.matcher(syntax.code(text)).find()));
  }
}
