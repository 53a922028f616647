package dev.simpan.core.format.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.format.FormatException;
import dev.simpan.core.format.InputFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SampleChangesTest {
  @Test
  void aCutMendsTheCountThatItChanges() {
    assertThat(SampleChanges.smaller("4\n5 6 7 8\n")).contains("2\n5 6\n", "3\n5 7 8\n");
    assertThat(SampleChanges.smaller("9 2\n1 5\n3 4\n")).contains("9 1\n3 4\n");
    assertThat(SampleChanges.smaller("2 3\n#..\n.#x\n")).contains("1 3\n.#x\n", "2 2\n..\n#x\n");
    assertThat(SampleChanges.smaller("3 5 6 7\n")).contains("2 5 7\n");
  }

  @Test
  void manyChangesStayValid() throws FormatException {
    InputFormat format =
        InputFormat.parse("n:1..99\na[n]:0..999\nq:1..9\nq times: s:[a-z]{1..9} k:0..99");
    String sample = "4\n15 6 70 8\n3\nab 3\nxyz 5\nq 1\n";
    List<String> valid =
        LongStream.range(0, 200)
            .mapToObj(seed -> SampleChanges.of(sample, seed).orElseThrow())
            .filter(changed -> format.validate(changed).isEmpty())
            .distinct()
            .toList();
    assertThat(valid)
        .hasSizeGreaterThan(60)
        .doesNotContain(sample)
        .anyMatch(in -> in.startsWith("5\n"))
        .anyMatch(in -> in.lines().count() == 5);
  }

  @Property(tries = 200, seed = "13")
  void anyTextCanBeChangedAndCut(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    String text =
        random
            .ints(random.nextInt(30), 0, 12)
            .mapToObj(i -> "0123-.ab  \n\n".substring(i, i + 1))
            .collect(Collectors.joining());
    assertThat(SampleChanges.of(text, seed)).isEqualTo(SampleChanges.of(text, seed));
    assertThat(SampleChanges.smaller(text))
        .doesNotContain(text)
        .allMatch(cut -> cut.length() <= text.length() + 1);
  }
}
