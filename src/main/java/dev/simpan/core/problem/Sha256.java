package dev.simpan.core.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Content hashes, in lower-case hexadecimal. */
public final class Sha256 {
  private Sha256() {}

  public static String ofFile(Path file) throws IOException {
    var digest = newDigest();
    try (var out = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
      Files.copy(file, out);
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  /** Covers the names and contents of a program's files, and not the place where it lies. */
  public static String ofProgram(Path fileOrFolder) throws IOException {
    var digest = newDigest();
    for (Path file : PackageLayout.files(fileOrFolder)) {
      String name = fileOrFolder.relativize(file) + "/" + PackageLayout.name(file);
      digest.update((name + "\0" + ofFile(file)).getBytes(UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }
}
