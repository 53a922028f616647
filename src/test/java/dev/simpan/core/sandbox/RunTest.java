package dev.simpan.core.sandbox;

import static dev.simpan.core.sandbox.Boxes.request;
import static dev.simpan.core.sandbox.Boxes.run;
import static dev.simpan.core.sandbox.Boxes.shell;
import static dev.simpan.core.sandbox.Boxes.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.files.FileTrees;
import dev.simpan.core.sandbox.host.KernelFiles;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One request in, one result out. */
class RunTest {
  @Test
  void bytesPassThroughUnchanged(@TempDir Path folder) throws Exception {
    byte[] bytes = new byte[3_000_001];
    new Random(1).nextBytes(bytes);
    Path input = Files.write(folder.resolve("in"), bytes);
    Path output = folder.resolve("out");

    var result =
        run(request(shell("cat /dev/stdin >/dev/stdout")).withInput(input).withOutput(output));

    assertThat(result.succeeded()).isTrue();
    assertThat(output).hasSameBinaryContentAs(input);
  }

  @Test
  void anExitCodeIsToldFromASignal() throws Exception {
    assertThat(run(request(shell("exit 139"))))
        .extracting(BoxResult::ending, BoxResult::exitCode, BoxResult::signal)
        .containsExactly(Ending.EXITED, 139, 0);
    assertThat(run(request(shell("kill -SEGV $$"))))
        .extracting(BoxResult::ending, BoxResult::exitCode, BoxResult::signal)
        .containsExactly(Ending.SIGNALED, 0, 11);
  }

  @Test
  void theOutputLimitIsExact() throws Exception {
    var limits = BoxLimits.of(Duration.ofSeconds(10), 5);

    assertThat(run(BoxRequest.of(shell("printf 12345"), limits)).ending()).isEqualTo(Ending.EXITED);
    assertThat(run(BoxRequest.of(shell("printf 123456"), limits)).ending())
        .isEqualTo(Ending.OUTPUT_LIMIT);
  }

  @Test
  void bothEndsOfStderrAreKept() throws Exception {
    var result = run(request(shell("exec >&2; echo first; head -c 3000000 /dev/zero; echo last")));

    assertThat(text(result.errors())).startsWith("first").hasSize(64 << 10);
    assertThat(text(result.errorsTail())).endsWith("last\n").hasSize(8 << 10);
  }

  @Test
  void theSpecSetsTheStackTheFolderAndTheEnvironment() throws Exception {
    var spec =
        shell("ulimit -s; pwd; echo \"$WORD\"")
            .withStackMiB(32)
            .withDirectory("/usr/bin")
            .withVariable("WORD", "a b");

    assertThat(text(run(request(spec)).output())).isEqualTo("32768\n/usr/bin\na b\n");
  }

  @Test
  void aCommandThatCannotStartIsTheJudgesFault() {
    assertThatThrownBy(() -> run(request(BoxSpec.of(List.of("no-such-compiler")))))
        .isInstanceOf(SandboxException.class)
        .hasMessageContaining("no-such-compiler");
  }

  @Test
  void outputThatCannotBeStoredIsTheJudgesFault() {
    assertThatThrownBy(() -> run(request(shell("echo lost")).withOutput(Path.of("/dev/full"))))
        .isInstanceOf(SandboxException.class);
  }

  @Test
  void onlyRegularFilesAreKeptAndNoLinkIsFollowed(@TempDir Path folder) throws Exception {
    Path secret = Files.writeString(folder.resolve("1.ans"), "42");
    Path kept = folder.resolve("kept");
    String script =
        "cd out; mkdir a; echo text >a/plain; cp /bin/true program; ln -s %s file; ln -s %s folder; test -L file";

    assertThat(
            run(request(shell(script.formatted(secret, folder))).withKeptFiles(kept)).succeeded())
        .isTrue();

    assertThat(FileTrees.list(kept))
        .containsExactlyInAnyOrder(
            kept, kept.resolve("a"), kept.resolve("a/plain"), kept.resolve("program"));
    assertThat(kept.resolve("a/plain")).hasContent("text");
    assertThat(kept.resolve("program")).isExecutable();

    Path second = folder.resolve("second");
    run(request(shell("rmdir out; ln -s " + folder + " out")).withKeptFiles(second));
    assertThat(second).doesNotExist();
  }

  @Test
  void sparseFilesCannotMultiplyWhatIsKept(@TempDir Path kept) throws Exception {
    var spec = shell("cd out; truncate -s 1M a b c").withScratchMiB(2);

    assertThat(run(request(spec).withKeptFiles(kept)).ending()).isEqualTo(Ending.OUTPUT_LIMIT);
    assertThat(run(request(spec.withScratchMiB(3)).withKeptFiles(kept)).succeeded()).isTrue();
  }

  @Test
  void aMountFromAPrivateFolderCanBeReadButNotChanged(@TempDir Path home) throws Exception {
    Path file =
        Files.writeString(Files.createDirectory(home.resolve("data")).resolve("1.in"), "42");
    Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    var spec =
        shell("cat /data/1.in /one; echo 0 >/one || echo 0 >/data/new || chmod 777 /one")
            .withMount(new Mount(home.resolve("data"), "/data"))
            .withMount(new Mount(file, "/one"));

    var result = run(request(spec));

    assertThat(text(result.output())).isEqualTo("4242");
    assertThat(result.succeeded()).isFalse();
    assertThat(file).hasContent("42");
    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void aToolInAPrivateFolderIsFoundAtItsOwnPath(@TempDir Path home) throws Exception {
    Path tool = Files.createDirectories(home.resolve("jdk/bin")).resolve("tool");
    Files.writeString(tool, "#!/bin/sh\necho works; ls " + home);
    Files.writeString(home.resolve("diary"), "private");
    Files.setPosixFilePermissions(tool, PosixFilePermissions.fromString("rwx------"));
    Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));

    // A sandbox is broken once an installation has gone, so the shared one must not get this.
    try (var sandbox = Sandbox.open(SandboxSettings.defaults())) {
      var spec =
          BoxSpec.of(List.of(tool.toString()))
              .withMounts(sandbox.installation(home.resolve("jdk")));

      assertThat(text(sandbox.run(request(spec), Priority.SUBMISSION).output()))
          .isEqualTo("works\njdk\n");
    }
  }

  @Test
  void aSecretFolderBelowAMountIsMasked(@TempDir Path tools) throws Exception {
    Path home = Host.opened(Files.createDirectory(Host.opened(tools).resolve("home")));
    Host.opened(Files.writeString(home.resolve("1.ans"), "42"));
    var request = request(shell("cat /tools/home/1.ans").withMount(new Mount(tools, "/tools")));

    assertThat(text(run(request).output())).isEqualTo("42");
    try (var sandbox = Sandbox.open(SandboxSettings.defaults().withSecret(home))) {
      assertThat(text(sandbox.run(request, Priority.SUBMISSION).errors())).contains("No such file");
    }
  }

  @Test
  void oneBoxCannotSeeAnother() throws Exception {
    try (var other =
        TestSandbox.get().service(shell("echo secret >/tmp/note; echo; exec sleep 61"))) {
      other.call(Boxes.ROOMY, Priority.SUBMISSION, (toBox, fromBox) -> fromBox.readByte());
      String note = "/proc/" + Host.descendant("sleep 61").pid() + "/root/tmp/note";

      assertThat(KernelFiles.text(Path.of(note))).isEqualTo("secret");
      assertThat(text(run(request(shell("cat /tmp/note /proc/*/root/tmp/note " + note))).output()))
          .isEmpty();
    }
  }

  @Test
  void seenFromTheHostABoxIsNeverRootAndHasNoPrivilege() throws Exception {
    var running = Boxes.meanwhile(() -> run(request(shell("exec sleep 62"))));
    String status = Host.proc(Host.descendant("sleep 62"), "status");
    running.cancel(true);

    assertThat(status)
        .containsPattern("(?m)^Uid:(\t[1-9]\\d*){4}$")
        .containsPattern("(?m)^CapPrm:\t0+$")
        .containsPattern("(?m)^NoNewPrivs:\t1$")
        .containsPattern("(?m)^Seccomp:\t2$");
    if (Host.isRoot()) {
      assertThat(status)
          .containsPattern("(?m)^Gid:(\t60900){4}$")
          .containsPattern("(?m)^Groups:\\s*$");
    }
  }
}
