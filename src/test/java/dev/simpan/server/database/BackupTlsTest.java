package dev.simpan.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.server.TestServer;
import dev.simpan.server.config.StartupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A real Postgres that takes only TLS connections, and only with a client certificate. */
@Tag("full")
class BackupTlsTest {
  private static final String CERTIFICATES =
      """
      new() { openssl req -newkey rsa:2048 -nodes -keyout $1.key -subj /CN=$2 "${@:3}"; }
      new ca authority -x509 -out ca.crt
      new stranger stranger -x509 -out stranger.crt
      new server 127.0.0.1 -x509 -CA ca.crt -CAkey ca.key -out server.crt
      new client simpan -x509 -CA ca.crt -CAkey ca.key -out client.crt
      chmod 600 ./*.key
      openssl pkcs8 -topk8 -in client.key -outform DER -nocrypt -out client.pk8
      chmod 644 client.pk8
      openssl pkcs8 -topk8 -in client.key -outform DER -v1 PBE-SHA1-3DES -passout pass:secret -out locked.pk8
      openssl pkcs12 -export -name user -in client.crt -inkey client.key -passout pass:secret -out client.p12
      """;

  private static Path folder;
  private static PrivateCluster cluster;

  @BeforeAll
  static void start(@TempDir Path temporary) throws Exception {
    folder = temporary;
    var openssl =
        new ProcessBuilder("bash", "-ec", CERTIFICATES)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String said = new String(openssl.getInputStream().readAllBytes(), UTF_8);
    assertThat(openssl.waitFor()).as(said).isZero();
    var home = new Home(folder.resolve("home"));
    PrivateCluster.start(home).close();
    Files.writeString(
        home.cluster().resolve("postgresql.conf"),
        "ssl=on\nssl_cert_file='@server.crt'\nssl_key_file='@server.key'\nssl_ca_file='@ca.crt'\n"
            .replace("@", folder + "/"),
        APPEND);
    cluster = PrivateCluster.start(home);
    Files.writeString(
        home.cluster().resolve("pg_hba.conf"),
        "hostssl all all 127.0.0.1/32 scram-sha-256 clientcert=verify-full\n");
    String postmaster = Files.readAllLines(home.cluster().resolve("postmaster.pid")).get(0);
    TestServer.signal(Long.parseLong(postmaster), "HUP");
    Awaitility.await()
        .untilAsserted(() -> assertThatThrownBy(() -> cluster.login().connect().close()));
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sslcert=@client.crt&sslkey=@client.pk8",
        "sslcert=@client.crt&sslkey=@client.key",
        "sslcert=@client.crt&sslkey=@locked.pk8&sslpassword=secret",
        "sslkey=@client.p12&sslpassword=secret&sslmode=Verify-CA&channelBinding=require"
      })
  void aKeyInAnyFormThatTheServerTakesBacksUpAndRestores(String identity) throws Exception {
    DatabaseLogin login = login("ssl=true&sslrootcert=@ca.crt&" + identity);
    var sql = Sql.connecting(login);
    Path file = folder.resolve("backup.zip");
    sql.execute("create table kept as select 42");
    try {
      Backup.write(login, file);
    } finally {
      sql.execute("drop table kept");
    }
    Backup.open(file).restoreInto(login);
    assertThat(sql.number("table kept")).isEqualTo(42);
    sql.execute("drop table kept");
  }

  @ParameterizedTest
  @CsvSource({
    "ssl=true&sslrootcert=@stranger.crt, certificate verify failed",
    "ssl&sslrootcert=@stranger.crt, certificate verify failed",
    "sslmode=require&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory, certificate verify failed",
  })
  void aServerThatTheDriverWouldRefuseIsRefused(String query, String complaint) throws Exception {
    DatabaseLogin login = login(query + "&sslcert=@client.crt&sslkey=@client.pk8");
    assertThatThrownBy(login::check).isInstanceOf(StartupException.class);
    // Backup would stop at its own first query, so the tool is started without it.
    Properties settings = org.postgresql.Driver.parseURL(login.url(), login.properties());
    try (var tls = new LibpqTls(settings)) {
      var dump =
          new ProcessBuilder(
              "pg_dump", "-w", "-h127.0.0.1", "-p" + settings.getProperty("PGPORT"), "-Usimpan");
      dump.environment().putAll(tls.variables());
      assertThat(dump.start().getErrorStream()).asString(UTF_8).contains(complaint);
    }
  }

  @Test
  void aSettingThatOnlyJavaCanFollowIsRefusedByName() throws Exception {
    var settings = new Properties();
    settings.setProperty("sslfactory", "org.postgresql.ssl.SingleCertValidatingFactory");
    try (var tls = new LibpqTls(settings)) {
      assertThatThrownBy(tls::variables).hasMessageContaining("sslfactory=");
    }
  }

  private static DatabaseLogin login(String query) throws IOException {
    DatabaseLogin plain = cluster.login();
    return new DatabaseLogin(
        plain.url() + "?" + query.replace("@", folder + "/"), plain.user(), plain.password());
  }
}
