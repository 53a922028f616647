package dev.simpan.core.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.server.TestCourse;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** In the real box. */
class SimilarityCheckTest {
  private static final List<String> LANGUAGES = List.of("java", "c", "cpp", "python");

  @Test
  void disguisedCopiesComeFirstInEveryLanguage() throws Exception {
    try (var check = new SimilarityCheck(TestCore.get())) {
      for (int author = 0; author < 40; author++) {
        add(
            check,
            SimilarityCheck.Origin.THIS_TERM,
            author,
            LANGUAGES.get(author % 4),
            Coursework.of(LANGUAGES.get(author % 4), author, 0, 0));
      }
      for (int author = 0; author < 4; author++) {
        add(
            check,
            SimilarityCheck.Origin.THIS_TERM,
            100 + author,
            LANGUAGES.get(author),
            Coursework.of(LANGUAGES.get(author), author, 1, 0.1));
      }
      var pairs = check.run();

      assertThat(pairs).isSortedAccordingTo(Comparator.comparingDouble(pair -> -pair.similarity()));
      assertThat(pairs.subList(0, 4))
          .allMatch(pair -> pair.second() == pair.first() + 100 && pair.similarity() > 0.6);
      assertThat(pairs.subList(4, pairs.size())).allMatch(pair -> pair.similarity() < 0.3);
    }
  }

  @Test
  void starterCodeAndWhatMostWroteCountForNothing() throws Exception {
    String given = Coursework.of("python", 1, 0, 0);
    String usual = Coursework.of("c", 2, 0, 0);
    try (var check = new SimilarityCheck(TestCore.get())) {
      add(check, SimilarityCheck.Origin.STARTER, 0, "python", given);
      add(check, SimilarityCheck.Origin.THIS_TERM, 1, "python", given + "print(1)\n");
      add(check, SimilarityCheck.Origin.THIS_TERM, 2, "pypy", given + "while True: pass\n");
      for (int id = 10; id < 16; id++) {
        add(check, SimilarityCheck.Origin.THIS_TERM, id, "c", usual);
      }

      assertThat(check.run()).isEmpty();
    }
  }

  @Test
  void allWhoUseARareLanguageCanBeFoundToHaveCopied() throws Exception {
    try (var check = new SimilarityCheck(TestCore.get())) {
      for (int id = 0; id < 14; id++) {
        String language = id < 6 ? "java" : "c";
        add(
            check,
            SimilarityCheck.Origin.THIS_TERM,
            id,
            language,
            Coursework.of(language, id < 6 ? 0 : id, id, 0));
      }

      assertThat(check.run().subList(0, 15))
          .allMatch(pair -> pair.second() < 6 && pair.similarity() > 0.5);
    }
  }

  @Test
  void earlierTermsMeetOnlyThisOneAndPassagesNameTheirLines() throws Exception {
    String source = TestCourse.ROUNDABOUT;
    try (var check = new SimilarityCheck(TestCore.get())) {
      add(check, SimilarityCheck.Origin.EARLIER_TERM, 1, "python", source);
      add(check, SimilarityCheck.Origin.EARLIER_TERM, 2, "python", source);
      add(
          check,
          SimilarityCheck.Origin.THIS_TERM,
          3,
          "python",
          "# mine\n\n" + source.replace("total", "sum"));
      // A learner who takes the course again may hand in their own work.
      check.add(
          SimilarityCheck.Origin.EARLIER_TERM,
          4,
          3,
          Source.of(Languages.byId("python").orElseThrow(), source));

      assertThat(check.run())
          .extracting(
              SimilarityCheck.AlikePair::first,
              SimilarityCheck.AlikePair::second,
              SimilarityCheck.AlikePair::lines)
          .containsExactly(
              tuple(3L, 1L, List.of(3, 16, 1, 14)), tuple(3L, 2L, List.of(3, 16, 1, 14)));
    }
  }

  private static void add(
      SimilarityCheck check, SimilarityCheck.Origin origin, long id, String language, String text)
      throws IOException {
    check.add(origin, id, id, Source.of(Languages.byId(language).orElseThrow(), text));
  }
}
