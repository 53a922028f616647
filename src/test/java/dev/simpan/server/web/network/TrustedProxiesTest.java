package dev.simpan.server.web.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.server.config.Environment;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.web.WebConfig;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrustedProxiesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                    | 127.0.0.1 | 192.0.2.1                      | 127.0.0.1
          127.0.0.1             | 192.0.2.9 | 192.0.2.1                      | 192.0.2.9
          127.0.0.1             | 127.0.0.1 | ''                             | 127.0.0.1
          127.0.0.1             | 127.0.0.1 | 192.0.2.7, 192.0.2.1           | 192.0.2.1
          127.0.0.1             | 127.0.0.1 | 192.0.2.7, unknown             | 127.0.0.1
          127.0.0.1, 10.0.0.0/8 | 127.0.0.1 | 192.0.2.7, 192.0.2.1, 10.1.2.3 | 192.0.2.1
          ::1 127.0.0.1         | ::1       | 192.0.2.1:50123                | 192.0.2.1
          ::1 127.0.0.1         | 127.0.0.1 | [2001:db8::5]:50123            | 2001:db8:0:0:0:0:0:5
          """)
  void theClientIsTheLastAddressThatNoTrustedProxyHas(
      String setting, String peer, String header, String client) throws StartupException {
    assertThat(trusting(setting).client(peer, List.of(header))).isEqualTo(client);
  }

  @ParameterizedTest
  @ValueSource(strings = {"proxy.example", "10.0.0.0/33", "10.0.0.0/", "10.0.0"})
  void aSettingThatIsNoAddressStopsTheStart(String setting) {
    assertThatThrownBy(() -> trusting(setting)).isInstanceOf(StartupException.class);
  }

  private static TrustedProxies trusting(String setting) throws StartupException {
    return Environment.read(WebConfig.class, Map.of("SIMPAN_TRUSTED_PROXIES", setting))
        .trustedProxies()
        .orElse(TrustedProxies.NONE);
  }
}
