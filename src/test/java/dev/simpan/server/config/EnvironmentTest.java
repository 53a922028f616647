package dev.simpan.server.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.database.DatabaseConfig;
import dev.simpan.server.explanation.ExplanationConfig;
import dev.simpan.server.web.WebConfig;
import dev.simpan.server.worker.WorkerConfig;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnvironmentTest {
  @Test
  void aVariableThatIsEmptyOrUnsetGivesTheDefault() throws StartupException {
    var empty = Map.of("SIMPAN_PORT", "", "SIMPAN_HOST", " ", "SIMPAN_SEARCH_SECONDS", " ");
    var web = Environment.read(WebConfig.class, empty);
    var explanations = Environment.read(ExplanationConfig.class, empty);

    assertThat(web.hostOrLoopback() + ":" + web.portOrDefault()).isEqualTo("127.0.0.1:8080");
    assertThat(web.limitsRates()).isTrue();
    assertThat(explanations.effortFor(Verdict.WA)).hasSeconds(30);
    assertThat(explanations.effortFor(Verdict.AC)).hasSeconds(10);
    assertThat(Environment.read(WorkerConfig.class, empty).webOnly()).isFalse();
  }

  @Test
  void valuesAreReadAsTheyAreTyped() throws StartupException {
    var variables =
        Map.of(
            "SIMPAN_SLOTS", " 00 ",
            "SIMPAN_POOL_MIB", "0",
            "SIMPAN_RATE_LIMITS", "OFF",
            "SIMPAN_DB_PASSWORD", " a,b ${HOME} $$ \\ ");
    var worker = Environment.read(WorkerConfig.class, variables);

    assertThat(worker.webOnly()).isTrue();
    assertThat(worker.poolMib()).contains(0);
    assertThat(Environment.read(WebConfig.class, variables).limitsRates()).isFalse();
    assertThat(Environment.read(DatabaseConfig.class, variables).dbPassword())
        .contains(" a,b ${HOME} $$ \\ ");
  }

  @ParameterizedTest
  @CsvSource({
    "explanation.ExplanationConfig, SIMPAN_SEARCH_SECONDS, -1",
    "explanation.ExplanationConfig, SIMPAN_SEARCH_SECONDS, 1.5",
    "explanation.ExplanationConfig, SIMPAN_SEARCH_SECONDS, off",
    "explanation.ExplanationConfig, SIMPAN_SEARCH_SECONDS, 99999999999",
    "worker.WorkerConfig, SIMPAN_POOL_MIB, 1G",
    "worker.WorkerConfig, SIMPAN_SHARED_JVM, never"
  })
  void aWrongValueIsNamedInOneLine(String mapping, String variable, String value) {
    assertThatThrownBy(
            () ->
                Environment.read(
                    Class.forName("dev.simpan.server." + mapping), Map.of(variable, value)))
        .isInstanceOf(StartupException.class)
        .hasMessageMatching(variable + " .*\"" + value + "\".?");
  }

  @ParameterizedTest
  @CsvSource({"0", "65536", "tcp://simpan:80"})
  void aWrongPortStopsOnlyWhoListens(String port) throws StartupException {
    var web = Environment.read(WebConfig.class, Map.of("SIMPAN_PORT", port));

    assertThatThrownBy(web::portOrDefault).hasMessageContainingAll("SIMPAN_PORT", port);
  }
}
