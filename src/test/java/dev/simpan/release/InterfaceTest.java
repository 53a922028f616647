package dev.simpan.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InterfaceTest {
  @ParameterizedTest
  @EnumSource
  void aReleasedListOnlyGrows(InterfaceList list) throws IOException {
    List<String> today = list.lines().distinct().sorted().toList();
    // The next release takes its lists from here.
    Path folder = Files.createDirectories(TestServer.ROOT.resolve("target/lists"));
    Files.write(folder.resolve(list.fileName()), today);

    for (Release release : Release.all()) {
      List<String> released = Files.readAllLines(release.file("lists/" + list.fileName()));
      assertThat(released)
          .isNotEmpty()
          .filteredOn(line -> !today.contains(line))
          .as("What %s had, and is gone", release)
          .isEmpty();
    }
  }
}
