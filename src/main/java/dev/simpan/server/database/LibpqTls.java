package dev.simpan.server.database;

import dev.simpan.server.config.StartupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.sql.SQLException;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509KeyManager;
import javax.net.ssl.X509TrustManager;
import javax.security.auth.callback.CallbackHandler;
import javax.security.auth.callback.PasswordCallback;
import org.postgresql.PGProperty;
import org.postgresql.jdbc.SslMode;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import org.postgresql.ssl.LazyKeyManager;
import org.postgresql.ssl.LibPQFactory;
import org.postgresql.ssl.NonValidatingFactory;
import org.postgresql.ssl.PEMKeyManager;
import org.postgresql.ssl.PKCS12KeyManager;

/**
 * A JDBC URL's TLS settings as libpq's, and no less strict. The driver reads keys and certificates
 * in forms that libpq does not, so they are written again as PEM, to a private folder.
 */
final class LibpqTls implements AutoCloseable {
  /** The name that the driver's key managers give their one key. */
  private static final String ALIAS = "user";

  private static final List<PGProperty> JAVA_ONLY =
      List.of(PGProperty.SSL_HOSTNAME_VERIFIER, PGProperty.SSL_PASSWORD_CALLBACK);

  private final Properties settings;
  private final Path folder;

  LibpqTls(Properties settings) throws IOException {
    this.settings = settings;
    this.folder = Files.createTempDirectory("simpan-tls-");
    folder.toFile().deleteOnExit();
  }

  /** Refuses, by its name, a setting that only Java code can follow. */
  Map<String, String> variables() throws StartupException, IOException {
    for (PGProperty property : JAVA_ONLY) {
      if (property.isPresent(settings)) {
        throw unsupported(property);
      }
    }
    var variables = new HashMap<String, String>();
    // A file that is missing keeps libpq from taking one from the user's home instead.
    variables.put("PGSSLROOTCERT", folder.resolve("root.crt").toString());
    variables.put("PGSSLCERT", folder.resolve("client.crt").toString());
    variables.put("PGSSLKEY", folder.resolve("client.key").toString());
    variables.put("PGCHANNELBINDING", setting(PGProperty.CHANNEL_BINDING));
    variables.put(
        "PGGSSENCMODE",
        setting(PGProperty.GSS_ENC_MODE).toLowerCase(Locale.ROOT).replace("allow", "disable"));
    try {
      variables.put("PGSSLMODE", writeFiles(SslMode.of(settings)).value);
    } catch (SQLException | GeneralSecurityException e) {
      throw new IOException(e);
    }
    return variables;
  }

  /** Gives the mode in which libpq then checks what the driver checks. */
  private SslMode writeFiles(SslMode mode)
      throws StartupException, IOException, SQLException, GeneralSecurityException {
    String factory = setting(PGProperty.SSL_FACTORY);
    if (mode == SslMode.DISABLE) {
      return mode;
    }
    if (factory.equals(NonValidatingFactory.class.getName()) && !mode.verifyPeerName()) {
      return mode.requireEncryption() ? SslMode.REQUIRE : mode;
    }
    if (factory.equals(DefaultJavaSSLFactory.class.getName())) {
      writeCertificates("root.crt", trustedByJava());
      return mode == SslMode.REQUIRE ? SslMode.VERIFY_CA : mode;
    }
    if (!factory.endsWith(LibPQFactory.class.getSimpleName())) {
      throw unsupported(PGProperty.SSL_FACTORY);
    }
    if (mode.verifyCertificate()) {
      try (var roots = Files.newInputStream(Path.of(file(PGProperty.SSL_ROOT_CERT, "root.crt")))) {
        writeCertificates(
            "root.crt", CertificateFactory.getInstance("X.509").generateCertificates(roots));
      }
    }
    writeIdentity();
    return mode;
  }

  private void writeIdentity() throws IOException, SQLException, GeneralSecurityException {
    X509KeyManager identity = identity();
    Certificate[] chain = identity.getCertificateChain(ALIAS);
    PrivateKey key = chain == null ? null : identity.getPrivateKey(ALIAS);
    if (chain != null && key != null) {
      writeCertificates("client.crt", List.of(chain));
      write("client.key", pem("PRIVATE KEY", key.getEncoded()));
    }
  }

  /** Chosen by the key's file name, as the driver does. */
  private X509KeyManager identity() throws SQLException {
    String certificate = file(PGProperty.SSL_CERT, "postgresql.crt");
    String key = file(PGProperty.SSL_KEY, "postgresql.pk8");
    CallbackHandler password =
        asked ->
            ((PasswordCallback) asked[0])
                .setPassword(setting(PGProperty.SSL_PASSWORD).toCharArray());
    if (key.endsWith(".p12") || key.endsWith(".pfx")) {
      return new PKCS12KeyManager(key, password);
    }
    if (key.endsWith(".key") || key.endsWith(".pem")) {
      return new PEMKeyManager(key, certificate, setting(PGProperty.PEM_KEY_ALGORITHM));
    }
    return new LazyKeyManager(certificate, key, password, /* defaultfile= */ true);
  }

  private static List<? extends Certificate> trustedByJava() throws GeneralSecurityException {
    var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init((KeyStore) null);
    return List.of(((X509TrustManager) factory.getTrustManagers()[0]).getAcceptedIssuers());
  }

  private void writeCertificates(String name, Collection<? extends Certificate> certificates)
      throws IOException, GeneralSecurityException {
    var text = new StringBuilder();
    for (Certificate certificate : certificates) {
      text.append(pem("CERTIFICATE", certificate.getEncoded()));
    }
    write(name, text.toString());
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    file.toFile().deleteOnExit();
    Files.setPosixFilePermissions(
        Files.writeString(file, text), PosixFilePermissions.fromString("rw-------"));
  }

  private static String pem(String label, byte[] bytes) {
    String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes);
    return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
  }

  private String file(PGProperty property, String usualName) {
    return property.isPresent(settings)
        ? setting(property)
        : Path.of(System.getProperty("user.home"), ".postgresql", usualName).toString();
  }

  private String setting(PGProperty property) {
    return Objects.toString(property.getOrDefault(settings), "");
  }

  private StartupException unsupported(PGProperty property) {
    return new StartupException("backup.tls-unsupported", property.getName(), setting(property));
  }

  @Override
  public void close() throws IOException {
    new Home.Scratch(folder).close();
  }
}
