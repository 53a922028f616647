package dev.simpan.server.explanation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.database.StartupException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchSettingsTest {
  @Test
  void anAcceptedProgramGetsAThirdOfTheEffort() throws StartupException {
    var settings = SearchSettings.from(Map.of());

    assertThat(settings.effortFor(Verdict.WA)).hasSeconds(30);
    assertThat(settings.effortFor(Verdict.AC)).hasSeconds(10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "1.5", "off", "99999999999"})
  void refusesWhatIsNoNumberOfSeconds(String value) {
    assertThatThrownBy(() -> SearchSettings.from(Map.of("SIMPAN_SEARCH_SECONDS", value)))
        .isInstanceOf(StartupException.class)
        .hasMessageContaining("SIMPAN_SEARCH_SECONDS");
  }
}
