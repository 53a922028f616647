package dev.simpan.core.language.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;

class PoolSharesTest {
  private final PoolShares shares = new PoolShares(40);

  @Test
  void twoProblemsShareByTheirNumberOfTests() {
    shares.use(256, 10);
    shares.use(1024, 30);
    shares.use(256, 1);

    assertThat(List.of(shares.of(256), shares.of(1024), shares.of(512))).containsExactly(10, 30, 0);
  }

  @Test
  void aSizeThatNobodyUsesGivesUpItsPlaces() {
    shares.use(256, 10);
    for (int i = 0; i < 400; i++) {
      shares.use(1024, 30);
    }

    assertThat(shares.of(1024)).isEqualTo(40);
  }

  @Property(seed = "1", tries = 200)
  void theSharesFillThePoolAndTheLatestSizeHasOne(
      @ForAll @IntRange(min = 1, max = 50) int capacity,
      @ForAll @NotEmpty List<@IntRange(max = 99) Integer> uses) {
    var pool = new PoolShares(capacity);
    uses.forEach(use -> pool.use(use % 5, use));

    assertThat(pool.sizes().stream().mapToInt(pool::of).sum()).isEqualTo(capacity);
    assertThat(pool.of(uses.get(uses.size() - 1) % 5)).isPositive();
  }
}
