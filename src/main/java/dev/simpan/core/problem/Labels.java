package dev.simpan.core.problem;

import dev.simpan.core.text.SafeText;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/**
 * What a problem is found by in a list.
 *
 * @param difficulty from 1 to {@link #HARDEST}, or 0 where none is given
 */
public record Labels(List<String> tags, int difficulty) {
  public static final int HARDEST = 5;
  private static final int MAX_TAGS = 20;
  private static final int MAX_TAG_BYTES = 100;

  /** Tags are kept in small letters and composed, so that equal words make one filter. */
  public Labels {
    tags =
        tags.stream()
            .map(tag -> Normalizer.normalize(tag, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
            .map(tag -> SafeText.of(tag.replaceAll("[\\s,]+", " ").strip(), MAX_TAG_BYTES))
            .filter(tag -> !tag.isEmpty())
            .distinct()
            .limit(MAX_TAGS)
            .toList();
  }

  /** Of tags that are typed with commas, semicolons or # between them. */
  public static Labels typed(String tags, int difficulty) {
    return new Labels(List.of(tags.split("[,;\n，、]|(^|\\s)#")), difficulty);
  }
}
