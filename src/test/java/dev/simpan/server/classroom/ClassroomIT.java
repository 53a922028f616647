package dev.simpan.server.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import dev.simpan.server.account.PasswordReset;
import dev.simpan.server.account.Passwords;
import dev.simpan.server.database.Sql;
import java.io.IOException;
import java.nio.charset.Charset;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** On a server of its own, since it changes who may sign up and who is an admin. */
class ClassroomIT {
  private static TestServer server;
  private static Client visitor;
  private static Client admin;

  @BeforeAll
  static void start() throws IOException {
    server =
        new TestServer()
            .forAccountsAlone()
            .with("SIMPAN_RATE_LIMITS", "on")
            .with("SIMPAN_TRUSTED_PROXIES", "127.0.0.1, 198.51.100.0/24")
            .start();
    visitor = Client.visitor(server);
    admin = Client.admin(server);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @AfterEach
  void openSignUp() {
    admit("OPEN", "").expect(303);
  }

  @Test
  void closedSignUpLetsNobodyNewIn() {
    var known = Client.newLearner(server);

    admit("CLOSED", "").expect(303);

    var credentials = Client.credentials("latecomer", Client.PASSWORD);
    assertThat(visitor.postJson("/api/v1/users", credentials).problem(403)).contains("closed");
    visitor.postForm("/signup", credentials).expect(403);
    assertThat(visitor.get("/signup").text()).contains("closed").doesNotContain("type=\"password");
    Client.signIn(server, known.name(), Client.PASSWORD);
  }

  @Test
  void anInvitationCodeIsAskedForOnThePageAndInTheApi() {
    admit("INVITED", "abc").expect(400);
    admit("INVITED", "Spring 2026").expect(303);

    assertThat(visitor.get("/signup").text()).contains("invitationCode").doesNotContain("Spring");
    visitor.postJson("/api/v1/users", Client.credentials("guest", Client.PASSWORD)).problem(403);
    visitor.postJson("/api/v1/users", invited("autumn2026")).problem(403);
    visitor.postForm("/signup", invited("")).expect(403);
    visitor.postJson("/api/v1/users", invited("spring2026")).expect(201);
    visitor.postForm("/signup", invited(" SPRING 2026")).expect(303);
  }

  @Test
  void anEmptyInvitationCodeLetsNobodyIn() {
    admit("INVITED", " ").expect(303);

    visitor.postJson("/api/v1/users", invited("")).problem(403);
  }

  @Test
  void tenFailuresLockOneAccountAndNotItsClassmates() {
    var victim = Client.newLearner(server);
    var classmate = Client.newLearner(server);

    var statuses =
        IntStream.range(0, 14)
            .parallel()
            .mapToObj(i -> token(victim.name().toUpperCase(Locale.ROOT), "guess " + i).status())
            .toList();

    assertThat(statuses).containsOnly(401, 429).filteredOn(status -> status == 401).hasSize(10);
    HttpReply locked = token(victim.name(), Client.PASSWORD);
    assertThat(locked.problem(429)).contains("Try again in");
    assertThat(Integer.parseInt(locked.header("Retry-After"))).isBetween(1, 60);
    HttpReply page =
        visitor.postForm("/signin", Client.credentials(victim.name(), Client.PASSWORD));
    assertThat(page.expect(429).header("Retry-After")).isNotEmpty();
    for (int i = 0; i < 12; i++) {
      token(classmate.name(), Client.PASSWORD).expect(201);
    }
  }

  @Test
  void behindATrustedProxyAGuesserLocksOutOnlyThemselvesUntilAReset() {
    var teacher = Client.newLearner(server);
    var right = Client.credentials(teacher.name(), Client.PASSWORD);
    Client guesser = from("192.0.2.1");
    for (int i = 0; i < 10; i++) {
      guesser.postJson("/api/v1/tokens", Client.credentials(teacher.name(), "no")).problem(401);
    }

    from("192.0.2.2").postJson("/api/v1/tokens", right).expect(201);
    from("192.0.2.2, 192.0.2.1").postJson("/api/v1/tokens", right).problem(429);
    // As the password command does it, outside the server.
    new PasswordReset(Sql.connecting(server.database()))
        .recover(teacher.name(), Passwords.chosen(Client.PASSWORD));
    guesser.postJson("/api/v1/tokens", right).expect(201);
  }

  @Test
  void anInvitationCodeCannotBeGuessedAtSpeed() {
    admit("INVITED", "spring2026").expect(303);
    Client guesser = from("192.0.2.3");

    assertThat(guesser.postForm("/signup", invited("guess")).expect(403).text())
        .contains("invitation code is wrong")
        .doesNotContain("in the API");
    for (int i = 1; i < 20; i++) {
      guesser.postJson("/api/v1/users", invited("guess" + i)).problem(403);
    }

    guesser.postJson("/api/v1/users", invited("spring2026")).problem(429);
    from("192.0.2.4").postJson("/api/v1/users", invited("spring2026")).expect(201);
  }

  @Test
  void aRefusedCodeKeepsTheChoiceThatCameWithIt() {
    assertThat(admit("INVITED", "a b c d").expect(400).text())
        .contains("value=\"INVITED\" selected", "value=\"a b c d\"");
    assertThat(followed(admit("INVITED", "abcdef")).text()).contains("needs the code abcdef");
  }

  @Test
  void aDisabledUserIsOutUntilEnabled() {
    var learner = Client.newLearner(server);

    change(admin, learner, "DISABLE").expect(303);

    learner.get("/api/v1/me").problem(401);
    assertThat(learner.get("/account").header("Location")).startsWith("/signin");
    assertThat(token(learner.name(), Client.PASSWORD).problem(403)).contains("disabled");
    assertThat(admin.get("/admin/progress.csv").text()).doesNotContain(learner.name());
    change(admin, learner, "ENABLE").expect(303);
    learner.get("/api/v1/me").problem(401);
    token(learner.name(), Client.PASSWORD).expect(201);
  }

  @Test
  void aResetPasswordReplacesTheOldOneAndItsSignIns() {
    var learner = Client.newLearner(server);

    HttpReply reset = admin.post(pageOf(learner) + "/password");
    String page = followed(reset).text();

    assertThat(all("<samp>(\\w+)<", followed(reset).text())).isEqualTo(all("<samp>(\\w+)<", page));
    learner.get("/api/v1/me").problem(401);
    token(learner.name(), Client.PASSWORD).problem(401);
    token(learner.name(), all("<samp>(\\w+)<", page).get(0)).expect(201);
  }

  @Test
  void theLastAdminStaysEvenIfADisabledOneExists() {
    var other = Client.newLearner(server);
    change(admin, other, "APPOINT").expect(303);
    other.get("/admin/users").expect(200);
    change(admin, other, "DISABLE").expect(303);

    assertThat(change(admin, admin, "DISMISS").expect(409).text()).contains("last admin");
    change(admin, admin, "DISABLE").expect(409);

    admin.get("/admin/users").expect(200);
  }

  @Test
  void ofTwoAdminsWhoStepDownAtOnceOneRemains() throws SQLException {
    var other = Client.newLearner(server);
    change(admin, other, "APPOINT").expect(303);
    List<CompletableFuture<Integer>> statuses;

    try (var connection = server.database().connect();
        var statement = connection.createStatement()) {
      // Each request changes its row and counts the admins, then waits here to end its sign-ins.
      connection.setAutoCommit(false);
      statement.execute("lock table token in share mode");
      statuses = Stream.of(admin, other).map(ClassroomIT::disableOneself).toList();
      org.awaitility.Awaitility.await()
          .until(() -> server.query("select pid from pg_locks where not granted").size() == 2);
    }

    assertThat(statuses).map(CompletableFuture::join).containsExactlyInAnyOrder(303, 409);
    assertThat(server.query("select id from account where admin and not disabled")).hasSize(1);
    server.query(
        "update account set admin = username = 'admin', disabled = false where admin returning id");
    admin = Client.admin(server);
  }

  @Test
  void aRosterOfThreeHundredGetsPasswordsThatWork() {
    String rows =
        IntStream.range(0, 300)
            .mapToObj(i -> "%d;김학생;7반\r\n".formatted(20_260_000 + i))
            .collect(Collectors.joining("", "수강생 명단;;\r\n학번;성명;분반\r\n", ";;\r\n"));
    var file = new Multipart().file("file", "명단.csv", rows.getBytes(Charset.forName("MS949")));

    assertThat(admin.post("/admin/roster", file).expect(200).text()).contains("New accounts: 300.");
    assertThat(server.query("select id from account where section = '7반'")).isEmpty();
    List<String> passwords = enrol(file);

    assertThat(passwords).hasSize(300).doesNotHaveDuplicates();
    var last = Client.signIn(server, "20260299", passwords.get(299));
    assertThat(last.get("/api/v1/me").json().path("displayName").asText()).isEqualTo("김학생");
    assertThat(admin.get("/admin/users?q=2026&cursor=20260249").text())
        .contains("20260250", "20260299")
        .doesNotContain(">20260249<", "Next page");
  }

  @Test
  void importingAgainChangesPasswordsOnlyWhenAskedAndNeverAnAdmins() {
    String first = enrol(new Multipart().field("text", "id,name,class\nann,Ann,A\n")).get(0);
    String again = "id,name,class\nANN,Ann Lee,\nadmin,Mallory,\n";

    assertThat(enrol(new Multipart().field("text", again))).isEmpty();
    token("ann", first).expect(201);
    List<String> renewed = enrol(new Multipart().field("text", again).field("renew", "yes"));

    assertThat(renewed).hasSize(1);
    token("ann", first).problem(401);
    token("ann", renewed.get(0)).expect(201);
    assertThat(admin.get("/admin/progress.csv?section=A").text()).endsWith("\nann,Ann Lee,A,0\r\n");
    assertThat(admin.get("/api/v1/me").expect(200).json().path("displayName").asText()).isEmpty();
  }

  @Test
  void slipsStayInViewForTheSignInThatMadeThemAndLieNowhereReadable() {
    HttpReply imported =
        admin.post("/admin/roster/import", new Multipart().field("text", "dee1,Dee"));
    String address = imported.expect(303).header("Location");
    List<String> passwords = passwordsOn(followed(imported).text());

    String korean = admin.withHeader("Accept-Language", "ko").get(address).expect(200).text();
    assertThat(passwordsOn(korean)).hasSize(1).isEqualTo(passwords);
    assertThat(admin.get(address.replace("slips", "passwords.csv")).text())
        .contains("dee1,Dee,," + passwords.get(0));
    Client.admin(server).get(address).expect(404);
    assertThat(server.query("select encode(sealed, 'escape') from handout"))
        .isNotEmpty()
        .noneMatch(stored -> stored.contains(passwords.get(0)));
    server.query("update handout set expires_at = now() returning id");
    admin.get(address).expect(404);
    token("dee1", passwords.get(0)).expect(201);
  }

  @Test
  void slipsHaveAnAddressForOtherComputers() {
    HttpReply imported =
        admin.post("/admin/roster/import", new Multipart().field("text", "eve1,Eve"));
    assertThat(followed(imported).text()).doesNotContain("127.0.0.1").contains("SIMPAN_HOST");

    assertThat(setAddress("judge school").expect(400).text()).contains("value=\"judge school\"");
    setAddress(" judge.school.example:8080/ ").expect(303);

    assertThat(followed(imported).text())
        .contains(">http://judge.school.example:8080<")
        .doesNotContain("SIMPAN_HOST");
    setAddress("").expect(303);
  }

  @Test
  void thePreviewAndTheSlipsNameWhoeverGetsNoPassword() {
    var squatter = Client.newLearner(server);
    squatter.postForm("/account/name", Map.of("displayName", "Mallory")).expect(303);
    enrol(new Multipart().field("text", "id,name,class\nfay1,Fay,A1\ngus1,Gus,A1\n"));
    server.query("update account set disabled = true where username = 'gus1' returning id");
    String text = "id,name,class\n%s,Hal,B1\nfay1,Faye,B1\ngus1,Gus,A1\n,Ida,B1\n";
    var roster = new Multipart().field("text", text.formatted(squatter.name()));

    assertThat(admin.post("/admin/roster", roster).expect(200).text())
        .contains("Someone signed up", "Mallory", "<del>Fay</del>", "<del>A1</del>", "Disabled");
    assertThat(followed(admin.post("/admin/roster/import", roster)).text())
        .containsSubsequence("No slip", "Hal", "Someone signed up", "Faye", "Gus", "Ida");

    List<String> reclaimed = enrol(roster.field("reclaim", "yes"));
    assertThat(reclaimed).hasSize(1);
    squatter.get("/api/v1/me").problem(401);
    token(squatter.name(), reclaimed.get(0)).expect(201);
    assertThat(enrol(roster.field("renew", "yes"))).as("none for the disabled").hasSize(2);
  }

  @Test
  void staffSeeTheRostersNameWhateverTheLearnerSets() {
    String password = enrol(new Multipart().field("text", "id,name,class\njo1,Jo,C1\n")).get(0);

    Client.signIn(server, "jo1", password)
        .postForm("/account/name", Map.of("displayName", "Impostor"))
        .expect(303);

    assertThat(admin.get("/admin/progress.csv?section=C1").text()).contains("jo1,Jo,C1");
    assertThat(admin.get("/admin/progress").text() + admin.get("/admin/users?q=jo1").text())
        .doesNotContain("Impostor");
  }

  @Test
  void anAccountIsRenamedUnlessTheNameIsTaken() {
    var learner = Client.newLearner(server);
    String page = pageOf(learner);

    assertThat(admin.postForm(page, described("ADMIN")).expect(409).text())
        .contains("taken", "value=\"ADMIN\"", "value=\"Kit\"", "value=\"D1\"");
    admin.postForm(page, described("two words")).expect(400);
    admin.postForm(page, described("kit1")).expect(303);

    assertThat(learner.get("/api/v1/me").json().path("username").asText()).isEqualTo("kit1");
  }

  @Test
  void anAccountIsDeletedAfterAConfirmation() {
    var learner = Client.newLearner(server);
    String page = pageOf(learner);

    assertThat(admin.get(page + "/confirm?action=DELETE").expect(200).text())
        .contains("cannot be undone");
    learner.get("/api/v1/me").expect(200);
    HttpReply deleted = admin.postForm(page + "/delete", Map.of("username", learner.name()));

    assertThat(followed(deleted).text()).contains("The account is deleted");
    admin.get(page).expect(404);
    learner.get("/api/v1/me").problem(401);
    admin.postForm(pageOf(admin) + "/delete", Map.of("username", "admin")).expect(409);
  }

  private static Map<String, String> described(String username) {
    return Map.of("username", username, "displayName", "Kit", "section", "D1");
  }

  private static HttpReply setAddress(String address) {
    return admin.postForm("/admin/address", Map.of("address", address));
  }

  private static Client from(String forwardedFor) {
    return visitor.withHeader("X-Forwarded-For", forwardedFor);
  }

  private static HttpReply followed(HttpReply redirect) {
    return admin.get(redirect.expect(303).header("Location")).expect(200);
  }

  private static CompletableFuture<Integer> disableOneself(Client client) {
    return CompletableFuture.supplyAsync(
        () -> change(client, client, "DISABLE").status(), task -> new Thread(task).start());
  }

  private static List<String> enrol(Multipart form) {
    return passwordsOn(followed(admin.post("/admin/roster/import", form)).text());
  }

  private static List<String> passwordsOn(String page) {
    return all("class=\"password\">(\\w+)<", page);
  }

  private static HttpReply admit(String mode, String code) {
    return admin.postForm("/admin/admission", Map.of("mode", mode, "code", code));
  }

  private static Map<String, String> invited(String code) {
    return Map.of(
        "username", Client.unique("guest"), "password", Client.PASSWORD, "invitationCode", code);
  }

  private static HttpReply token(String name, String password) {
    return visitor.postJson("/api/v1/tokens", Client.credentials(name, password));
  }

  private static HttpReply change(Client actor, Client subject, String change) {
    return actor.postForm(pageOf(subject) + "/standing", Map.of("change", change));
  }

  private static String pageOf(Client client) {
    return "/admin/users/"
        + server.query("select id from account where username = '" + client.name() + "'").get(0);
  }

  private static List<String> all(String pattern, String page) {
    return Pattern.compile(pattern).matcher(page).results().map(found -> found.group(1)).toList();
  }
}
