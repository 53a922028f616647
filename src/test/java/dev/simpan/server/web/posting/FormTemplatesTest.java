package dev.simpan.server.web.posting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What every template must do for its forms to be guarded. */
class FormTemplatesTest {
  @Test
  void everyFormThatPostsHasAStamp() throws IOException {
    assertThat(inTemplates("(?s)<form [^>]*method=\"post\".*?</form>"))
        .hasSizeGreaterThan(20)
        // Signing out must work whoever the page was made for.
        .filteredOn(form -> !form.contains("action=\"/signout\""))
        .allSatisfy(form -> assertThat(form).contains("{#stamp "));
  }

  @Test
  void everyPasswordFieldIsKnownAsOne() throws IOException {
    assertThat(inTemplates("<input [^>]*type=\"password\"[^>]*>"))
        .isNotEmpty()
        .extracting(field -> field.replaceAll(".* name=\"(\\w+)\".*", "$1"))
        .isSubsetOf(PostedForm.PASSWORDS);
  }

  private static List<String> inTemplates(String pattern) throws IOException {
    var found = new ArrayList<String>();
    try (var files = Files.walk(TestServer.ROOT.resolve("src/main/resources/templates"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        var matches = Pattern.compile(pattern).matcher(Files.readString(file)).results();
        matches.map(MatchResult::group).forEach(found::add);
      }
    }
    return found;
  }
}
