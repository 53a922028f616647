package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.sandbox.box.BrokenSandboxException;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.files.FileTrees;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VanishedFilesTest {
  @TempDir Path work;

  @ParameterizedTest
  @ValueSource(strings = {".", "supervisor", "boxed.jar", "w1", "w1/part"})
  void whatIsDeletedBreaksTheSandboxAndIsNotTheProgramsFault(String name) throws Exception {
    var settings = SandboxSettings.defaults().withWorkDirectory(Host.opened(work));
    try (var sandbox = Sandbox.open(settings)) {
      var program = sandbox.newFolder();
      Files.writeString(program.path().resolve("part"), "exit 0");
      program.seal();
      var request =
          Boxes.request(
              Boxes.shell(". /program/part")
                  .withMount(new Mount(program.path(), "/program"))
                  .withMount(sandbox.boxedJar()));
      assertThat(sandbox.run(request, Priority.SUBMISSION).succeeded()).isTrue();
      sandbox.check();

      FileTrees.delete(Host.children(work).get(0).resolve(name).normalize());
      assertThatThrownBy(sandbox::check).hasMessageContaining("was deleted");
      assertThatThrownBy(() -> sandbox.run(request, Priority.SUBMISSION))
          .isInstanceOf(BrokenSandboxException.class);
    }
  }

  @Test
  void aFolderThatItsOwnerClosedIsNotMissed() throws Exception {
    try (var sandbox = Sandbox.open(SandboxSettings.defaults())) {
      var folder = sandbox.newFolder();
      folder.seal();
      folder.close();
      var request = Boxes.request(Boxes.shell("true").withMount(new Mount(folder.path(), "/x")));
      assertThatThrownBy(() -> sandbox.run(request, Priority.SUBMISSION))
          .isExactlyInstanceOf(SandboxException.class);
      sandbox.check();
    }
  }
}
