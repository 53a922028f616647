package dev.simpan.server.exam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Plants a secret in each thing that an exam must keep, and looks for them on every route. */
class ExamSecrecyIT {
  private enum Secret {
    TITLE,
    STATEMENT,
    PICTURE,
    ATTACHMENT,
    SAMPLE,
    STARTER,
    DESCRIPTION,
    ANNOUNCEMENT,
    HIDDEN_TEST,
    ANSWER,
    PUBLIC_ANSWER,
    OTHER_PROBLEM,
    OLD_SOURCE,
    OLD_RUN,
    OLD_DRAFT,
    OLD_QUESTION,
    COMMENT,
    TOKEN_NAME,
    RIVAL_SOURCE,
    RIVAL_QUESTION;

    String mark() {
      return "zq" + name().replace("_", "").toLowerCase(Locale.ROOT) + "qz";
    }
  }

  private static final Set<Secret> PAPER = EnumSet.range(Secret.TITLE, Secret.ANNOUNCEMENT);
  private static final Set<Secret> OWN_PAST = EnumSet.range(Secret.OLD_SOURCE, Secret.TOKEN_NAME);
  private static final Set<Secret> PUBLIC = EnumSet.of(Secret.OTHER_PROBLEM);
  private static final Set<Secret> PRACTICE =
      EnumSet.of(Secret.OTHER_PROBLEM, Secret.PUBLIC_ANSWER);

  /** It passes the sample, and the reference's answer to anything else is a secret. */
  private static final String WRONG = "print('plain')\n";

  private final TestServer server = TestServer.searching();
  private final TestCourse course = TestCourse.create(Client.admin(server));
  private final Client teacher = course.teacher();
  private Client candidate = course.add("learner", "A");
  private final Client rival = course.add("learner", "A");
  private final Client later = course.add("learner", "B");
  private Client second = Client.newLearner(server);
  private final String hidden = course.ownProblem(paper());
  private final String known = published(problem("Known", Secret.PUBLIC_ANSWER));
  private final String other =
      published(
          TestPackages.doubling().with("statement/problem.en.md", Secret.OTHER_PROBLEM.mark()));
  private final Map<String, List<String>> values = new HashMap<>();

  @Test
  void noRouteGivesASecretAwayBeforeDuringOrAfter() {
    nameWhatToAskFor();
    plantThePast();
    String exam = sit(Map.of("opensAt", TestCourse.in(3600)));
    teacher.postJson(exam + "/questions", Map.of("text", Secret.ANNOUNCEMENT.mark())).expect(201);
    assertFinds("before", candidate, PRACTICE, OWN_PAST);
    assertFinds("before", second, PRACTICE);

    candidate = signedInAgain(candidate);
    second = signedInAgain(second);
    String start = TestCourse.in(0);
    var sectionB =
        Map.of("B", Map.of("opensAt", TestCourse.in(3600), "dueAt", TestCourse.in(7200)));
    sit(Map.of("opensAt", start, "sections", sectionB));
    note("id", TestCourse.solve(rival, hidden, WRONG + "# " + Secret.RIVAL_SOURCE.mark()));
    note("question", ask(rival, exam, Secret.RIVAL_QUESTION));
    for (String problem : List.of(hidden, known)) {
      long id = TestCourse.solve(candidate, problem, WRONG);
      assertThat(teacher.explanation(id).path("status").asText()).isEqualTo("found");
      note("id", id);
      note("run", run(candidate, problem, "", "2\n"));
    }
    note("id", TestCourse.solve(second, known, WRONG));
    note("run", run(second, known, "", "2\n"));
    assertFinds("during", candidate, PAPER);
    assertFinds("during", second, PUBLIC);
    assertFinds("during", later, PUBLIC);

    // Section B has yet to sit, so even a release opens nothing.
    var ended =
        new HashMap<String, Object>(
            Map.of(
                "opensAt",
                start,
                "dueAt",
                TestCourse.in(0),
                "sections",
                sectionB,
                "released",
                true));
    sit(ended);
    // The title is on the candidate's own submissions, and the walk has written over the old draft.
    Set<Secret> remembered =
        EnumSet.of(
            Secret.TITLE,
            Secret.OLD_SOURCE,
            Secret.OLD_RUN,
            Secret.OLD_QUESTION,
            Secret.COMMENT,
            Secret.TOKEN_NAME);
    assertFinds("between sittings", candidate, PUBLIC, remembered);

    ended.putAll(Map.of("sections", Map.of(), "released", false));
    sit(ended);
    assertFinds("after", candidate, PUBLIC, remembered);
    assertFinds("after, as one who was absent", later, PUBLIC);
    assertFinds("after", second, PRACTICE);

    ended.put("released", true);
    sit(ended);
    assertFinds("released", candidate, PAPER, PRACTICE, remembered, EnumSet.of(Secret.ANSWER));
  }

  /** Finding just what is due to them shows that the walk can find each. */
  @SafeVarargs
  private void assertFinds(String when, Client person, Set<Secret>... due) {
    var expected = EnumSet.noneOf(Secret.class);
    for (Set<Secret> some : due) {
      expected.addAll(some);
    }
    var found = new EnumMap<Secret, String>(Secret.class);
    new RouteWalk(values, WRONG)
        .as(signedInAgain(person))
        .forEach(
            (call, reply) ->
                Stream.of(Secret.values())
                    .filter(secret -> reply.contains(secret.mark()))
                    .forEach(secret -> found.putIfAbsent(secret, call)));
    assertThat(found).as(when).containsOnlyKeys(expected);
  }

  private void nameWhatToAskFor() {
    values.putAll(
        Map.of(
            "slug",
            List.of(hidden, known, other),
            "problem",
            List.of(hidden, known, other),
            "course",
            List.of(course.slug()),
            "assignment",
            List.of("exam", "week")));
    values.putAll(
        Map.of(
            "number",
            List.of("1"),
            "revision",
            List.of("1"),
            "side",
            List.of("in", "ans"),
            "name",
            List.of("picture.svg", "attachments/notes.txt")));
    values.putAll(
        Map.of(
            "code",
            List.of("ko"),
            "action",
            List.of("signin"),
            "token",
            List.of("0"),
            "tab",
            List.of("statement"),
            "panel",
            List.of("problem")));
    values.putAll(
        Map.of(
            "username",
            List.of(candidate.name()),
            "user",
            List.of(TestCourse.accountOf(candidate), TestCourse.accountOf(rival))));
    values.putAll(
        Map.of(
            "first",
            List.of("1"),
            "second",
            List.of("2"),
            "wait",
            List.of("0"),
            "q",
            List.of("zq"),
            "projector",
            List.of("true")));
  }

  private void plantThePast() {
    String week = course.assign("week", TestCourse.terms(known, other));
    long old = TestCourse.solve(candidate, known, WRONG + "# " + Secret.OLD_SOURCE.mark());
    note("id", old);
    note("run", run(candidate, known, "# " + Secret.OLD_RUN.mark(), "2\n"));
    note("question", ask(candidate, week, Secret.OLD_QUESTION));
    var comment =
        new Multipart()
            .field("action", "comment")
            .field("line", 1)
            .field("text", Secret.COMMENT.mark());
    teacher
        .post(
            course.page()
                + "/assignments/week/scores/"
                + TestCourse.accountOf(candidate)
                + "/"
                + known,
            comment)
        .expect(303);
    candidate.postForm("/account/tokens", Map.of("name", Secret.TOKEN_NAME.mark()));

    String quiz = course.assign("quiz", TestCourse.terms("exam", Map.of(), known));
    candidate
        .putJson(
            "/problems/" + known + "/draft",
            Map.of(
                "account",
                Long.parseLong(TestCourse.accountOf(candidate)),
                "code",
                Secret.OLD_DRAFT.mark()))
        .expect(204);
    teacher
        .putJson(
            quiz,
            TestCourse.terms("exam", Map.of("dueAt", TestCourse.in(0), "released", true), known))
        .expect(200);
  }

  private Client signedInAgain(Client person) {
    return Client.signIn(server, person.name(), Client.PASSWORD);
  }

  private String sit(Map<String, ?> fields) {
    var terms = TestCourse.terms("exam", fields, hidden, known);
    terms.put("description", Secret.DESCRIPTION.mark());
    return course.assign("exam", terms);
  }

  private void note(String parameter, long id) {
    for (String name :
        parameter.equals("id") ? List.of("id", "from", "with", "submission") : List.of(parameter)) {
      values.computeIfAbsent(name, unused -> new ArrayList<>()).add(Long.toString(id));
    }
  }

  private String published(TestZip files) {
    String slug = course.ownProblem(files);
    teacher.setAccess(slug, Map.of("visible", true));
    return slug;
  }

  private static long ask(Client learner, String assignment, Secret secret) {
    return learner
        .postJson(assignment + "/questions", Map.of("text", secret.mark()))
        .expect(201)
        .json()
        .path("id")
        .asLong();
  }

  private static long run(Client who, String problem, String remark, String input) {
    var form = new Multipart().file("source", "a.py", WRONG + remark).field("input", input);
    long id =
        who.post("/api/v1/problems/" + problem + "/runs", form)
            .expect(202)
            .json()
            .path("id")
            .asLong();
    who.get("/api/v1/runs/" + id + "?wait=60").expect(200);
    return id;
  }

  private static TestZip paper() {
    return problem(Secret.TITLE.mark(), Secret.ANSWER)
        .with("statement/problem.en.md", Secret.STATEMENT.mark() + " ![](picture.svg)\n")
        .with(
            "statement/picture.svg",
            "<svg xmlns='http://www.w3.org/2000/svg'><desc>"
                + Secret.PICTURE.mark()
                + "</desc></svg>")
        .with("attachments/notes.txt", Secret.ATTACHMENT.mark())
        .with(PackageLayout.starter(Languages.java()), "// " + Secret.STARTER.mark())
        .with("data/sample/1.in", "1 " + Secret.SAMPLE.mark() + "\n")
        .with("data/secret/a.in", "7 " + Secret.HIDDEN_TEST.mark() + "\n");
  }

  private static TestZip problem(String title, Secret answer) {
    return new TestZip()
        .with("problem.yaml", TestPackages.YAML.replace("Double", title))
        .with("simpan.yaml", "generator: {program: generators/gen.py}\n")
        .with("generators/gen.py", "print(2)\n")
        .with("statement/problem.en.md", "Say it.\n")
        .with("data/sample/1.in", "1\n")
        .with("data/sample/1.ans", "plain\n")
        .with("data/secret/a.in", "7\n")
        .with("data/secret/a.ans", answer.mark() + "\n")
        .with(
            "submissions/accepted/right.py",
            "print('plain' if input()[0] == '1' else '" + answer.mark() + "')\n");
  }
}
