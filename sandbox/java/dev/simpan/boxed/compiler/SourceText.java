package dev.simpan.boxed.compiler;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import javax.tools.SimpleJavaFileObject;

/** A source in memory, whose public classes may have any name. */
final class SourceText extends SimpleJavaFileObject {
  private final String name;
  private final String text;

  SourceText(String name, String text) {
    super(URI.create("memory:///" + URLEncoder.encode(name, StandardCharsets.UTF_8)), Kind.SOURCE);
    this.name = name;
    this.text = text;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    // javac also asks this to recognise package-info and module-info.
    return simpleName.endsWith("-info") ? name.endsWith(simpleName + ".java") : kind == Kind.SOURCE;
  }
}
