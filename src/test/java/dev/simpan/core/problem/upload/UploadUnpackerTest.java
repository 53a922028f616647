package dev.simpan.core.problem.upload;

import static dev.simpan.core.problem.TestPackages.brief;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProgressListener;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UploadUnpackerTest {
  private static final UploadLimits LIMITS = new UploadLimits(1 << 20, 4 << 20, 10);
  private static final int FLAGS_AT = 8;
  private static final int METHOD_AT = 10;
  private static final int SIZE_AT = 24;

  @TempDir Path sent;
  @TempDir Path unpacked;

  private List<String> errorsOf(byte[] zip) throws IOException {
    var log = new FaultLog();
    unpack(zip, log);
    return brief(log.findings().errors());
  }

  private List<TestFile> unpack(byte[] zip, FaultLog log) throws IOException {
    var upload = new UploadedFile("t.zip", Files.write(sent.resolve("upload"), zip));
    return new UploadUnpacker(LIMITS, unpacked, log, ProgressListener.UNWATCHED)
        .unpack(List.of(upload));
  }

  private byte[] bytesOf(TestZip zip) throws IOException {
    return Files.readAllBytes(zip.zipIn(sent));
  }

  /** The first record of the zip's directory, to be changed in place. */
  private static ByteBuffer recordOf(byte[] zip) {
    int at = new String(zip, ISO_8859_1).indexOf("PK\1\2");
    return ByteBuffer.wrap(zip).position(at).slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  @Test
  void anArchiveThatCannotBeReadIsRejectedWithTheCause() throws IOException {
    byte[] zip = bytesOf(new TestZip().with("1.in", "1\n"));
    assertThat(errorsOf(new byte[0])).containsExactly("t.zip archive.empty");
    assertThat(errorsOf(bytesOf(new TestZip()))).containsExactly("t.zip archive.empty");
    assertThat(errorsOf("Rar!\32\7".getBytes(ISO_8859_1)))
        .containsExactly("t.zip archive.not-a-zip");
    assertThat(errorsOf(Arrays.copyOf(zip, zip.length - 30)))
        .containsExactly("t.zip archive.damaged");

    recordOf(zip).putShort(METHOD_AT, (short) 14);
    assertThat(errorsOf(zip)).containsExactly("t.zip archive.unknown-method");
    recordOf(zip).putShort(FLAGS_AT, (short) 1);
    assertThat(errorsOf(zip)).containsExactly("t.zip archive.encrypted");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../1.in", "a/../../1.in", "..\\1.in", "/1.in", "C:\\1.in"})
  void aNameThatLeavesItsFolderIsRejected(String name) throws IOException {
    assertThat(errorsOf(bytesOf(new TestZip().with(name, "1\n"))))
        .containsExactly(name.replace('\\', '/') + " archive.name-leaves-folder");
    assertThat(unpacked).isEmptyDirectory();
  }

  @Test
  void aLinkIsRejectedAndNoFileGetsAnEntrysName() throws IOException {
    var zip = new TestZip().with("./deep/er/1.in", "1\n").withLink("2.in", "deep/er/1.in");
    assertThat(errorsOf(bytesOf(zip))).containsExactly("2.in archive.link");
    assertThat(PackageLayout.files(unpacked)).containsExactly(unpacked.resolve("0.raw"));
  }

  @Test
  void aBombIsRefusedBeforeAnythingIsUnpacked() throws IOException {
    var zip = new TestZip().with("1.in", new byte[3 << 20]).with("2.in", new byte[3 << 20]);
    assertThat(errorsOf(bytesOf(zip))).containsExactly("t.zip archive.unpacks-too-large");
    assertThat(unpacked).isEmptyDirectory();
  }

  @Test
  void aBombThatUnderstatesItsSizeIsStoppedAtThatSize() throws IOException {
    byte[] zip = bytesOf(new TestZip().with("1.in", new byte[8 << 20]));
    recordOf(zip).putInt(SIZE_AT, 1000);
    assertThat(errorsOf(zip)).containsExactly("1.in archive.damaged-entry");
    assertThat(Files.size(unpacked.resolve("0.raw"))).isLessThanOrEqualTo(1000);
  }

  @ParameterizedTest
  @ValueSource(ints = {11, 100})
  void tooManyFilesAreRefusedBeforeAnythingIsUnpacked(int count) throws IOException {
    var zip = new TestZip();
    for (int i = 0; i < count; i++) {
      zip.with(i + ".in", "1\n");
    }
    assertThat(errorsOf(bytesOf(zip))).containsExactly("t.zip archive.too-many-files");
    assertThat(unpacked).isEmptyDirectory();
  }

  @Test
  void tooManyBytesSentAreRefused() throws IOException {
    assertThat(errorsOf(new byte[(1 << 20) + 1])).containsExactly("t.zip archive.too-large");
  }

  @Test
  void damageAnywhereNeverYieldsOtherContent() throws IOException {
    String content = "1 2 3\n".repeat(20);
    byte[] sound = bytesOf(new TestZip().with("1.in", content).with("2.in", content));
    var random = new Random(1);
    int rejected = 0;
    for (int at = 0; at < sound.length; at++) {
      byte[] zip = sound.clone();
      zip[at] = (byte) (zip[at] ^ (1 + random.nextInt(255)));
      var log = new FaultLog();
      for (var file : unpack(zip, log)) {
        assertThat(file.path()).content().isEqualTo(content);
      }
      rejected += log.sound() ? 0 : 1;
    }
    assertThat(rejected).isPositive();
  }
}
