package dev.simpan.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Plain text for people, in both languages of the pages. */
public record Text(String english, String korean) {
  /** Fills both patterns as {@link String#format} does. An argument may itself be a text. */
  public Text with(Object... arguments) {
    return new Text(fill(Text::english, arguments), fill(Text::korean, arguments));
  }

  /** The sentences one after another. */
  public static Text join(List<Text> sentences) {
    return new Text(
        sentences.stream().map(Text::english).collect(Collectors.joining(" ")),
        sentences.stream().map(Text::korean).collect(Collectors.joining(" ")));
  }

  private String fill(Function<Text, String> language, Object... arguments) {
    Object[] translated =
        Arrays.stream(arguments)
            .map(argument -> argument instanceof Text text ? language.apply(text) : argument)
            .toArray();
    return String.format(Locale.ROOT, language.apply(this), translated);
  }
}
