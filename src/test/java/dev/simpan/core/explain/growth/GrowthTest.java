package dev.simpan.core.explain.growth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrowthTest {
  /** The input doubles from each time to the next, and 1000 is the limit. */
  @ParameterizedTest
  @CsvSource({
    "20 21 35 80 260 1000, growth.steep [4]",
    "300 310 340 460 940 1000, growth.steep [4]",
    "1 2 9 70 550 1000, growth.steep [8]",
    "50 110 170 290 530 1000, growth.linear []",
    "20 21 22 1000, 'growth.leap [400, 22, 800]'",
    "1000, growth.at-once []",
    "20 22 21 30, growth.within-limit []",
    "20 600 1000, ''"
  })
  void theReadingFollowsTheCurve(String times, String reading) {
    var points = new ArrayList<Growth.Point>();
    for (String time : times.split(" ", -1)) {
      points.add(
          new Growth.Point(
              100L << points.size(), Integer.parseInt(time), null, time.equals("1000")));
    }

    assertThat(
            new Growth(points, 1000)
                .reading()
                .map(said -> said.key() + " " + said.arguments())
                .orElse(""))
        .isEqualTo(reading);
  }
}
