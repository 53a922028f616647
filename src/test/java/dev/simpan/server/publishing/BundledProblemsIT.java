package dev.simpan.server.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class BundledProblemsIT {
  @Test
  void anUpgradePublishesAChangedPackageOnlyWhereNoVerdictCanChange(@TempDir Path root)
      throws IOException {
    Doubling.bundleInto(root);
    Path problems = root.resolve("problems");
    for (String slug : new String[] {"reworded", "untried"}) {
      PathUtils.copyDirectory(problems.resolve("doubling"), problems.resolve(slug));
    }
    try (var server = new TestServer().withRoot(root).start()) {
      var admin = Client.admin(server);
      long id = admin.submit("doubling", Doubling.WRONG_FROM_100);
      JsonNode judged = admin.judged(id);
      admin.judged(admin.submit("reworded", Doubling.RIGHT));
      server.stop("TERM");
      Files.writeString(problems.resolve("doubling/data/secret/large.in"), "500\n");
      Files.writeString(problems.resolve("untried/data/secret/large.in"), "500\n");
      Files.writeString(problems.resolve("reworded/statement/problem.en.md"), "Double $n$.\n");

      server.start();

      assertThat(admin.settled("untried", 2).path("current").asBoolean()).isTrue();
      assertThat(admin.settled("reworded", 2).path("current").asBoolean()).isTrue();
      JsonNode offered = admin.settled("doubling", 2);
      assertThat(offered.path("status").asText()).isEqualTo("draft");
      assertThat(offered.at("/changes/0/to").asText()).isEqualTo("WA");
      assertThat(admin.judged(id)).isEqualTo(judged);
      admin.publish("doubling", 2).expect(200);
      assertThat(admin.verdict(id)).isEqualTo("WA");
    }
  }
}
