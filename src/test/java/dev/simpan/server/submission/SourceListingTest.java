package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.SourceMark;
import io.quarkus.qute.HtmlEscaper;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceListingTest {
  @ParameterizedTest
  @ValueSource(strings = {"\n", "x", "\"", "<\n", "&amp;<b>'\n", "\"\"\"\"\"\"\"\"\"\n"})
  void itHoldsTheWholeSourceInASmallMultipleOfItsSize(String piece) {
    String source = "x" + piece.repeat(Source.MAX_BYTES / piece.length()) + "\n";

    String html = SourceListing.of(source, List.of()).toString();

    assertThat(html.length()).isLessThan(9 * source.length());
    assertThat(
            html.replaceAll("</?span[^>]*>", "")
                .equals(new HtmlEscaper(List.of()).map(source, null)))
        .as("Without its markup it is the escaped source")
        .isTrue();
  }

  @Test
  void everyLineOfALongProgramIsNumbered() {
    assertThat(SourceListing.of("sum += 1;\n".repeat(25_000), List.of()).toString())
        .endsWith("<span id=\"L25000\">sum += 1;\n</span>");
  }

  @Test
  void aMarkedLineCanBeFoundBehindAnyPadding() {
    var crash = new SourceMark(200_001, 0, "");

    assertThat(SourceListing.of("\n".repeat(200_000) + "1 / 0", List.of(crash)).toString())
        .endsWith("<span id=\"L200001\" class=\"faulty\" data-line=\"200001\">1 / 0\n</span>");
  }
}
