package dev.simpan;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.simpan.server.web.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package depends only on those before it. */
  private static final String[] ORDER =
      Stream.of(
              "core.text",
              "core.format",
              "core.sandbox",
              "core.language",
              "core.problem",
              "core.judge",
              "core.explain",
              "core.similarity",
              "server.config",
              "server.database",
              "server.stored",
              "server.queue",
              "server.web",
              "server.account",
              "server.access",
              "server.score",
              "server.catalog",
              "server.submission",
              "server.parts",
              "server.change",
              "server.publishing",
              "server.authoring",
              "server.explanation",
              "server.analysis",
              "server.run",
              "server.solve",
              "server.editor",
              "server.roster",
              "server.classroom",
              "server.course",
              "server.assignment",
              "server.grade",
              "server.similarity",
              "server.bulletin",
              "server.exam",
              "server.scoreboard",
              "server.manual",
              "server.worker",
              "cli")
          .map(name -> "dev.simpan." + name + "..")
          .toArray(String[]::new);

  private static final Path ROOT = Path.of(System.getProperty("simpan.root"));
  private static final JavaClasses SERVER =
      new ClassFileImporter().importPath(ROOT.resolve("target/classes"));

  @Test
  void everyClassHasItsPlace() {
    classes().should().resideInAnyPackage(ORDER).check(SERVER);
  }

  @Test
  void aPackageDependsOnlyOnThoseBeforeIt() {
    for (int i = 1; i < ORDER.length; i++) {
      noClasses()
          .that()
          .resideInAnyPackage(List.of(ORDER).subList(0, i).toArray(String[]::new))
          .should()
          .dependOnClassesThat()
          .resideInAPackage(ORDER[i])
          .check(SERVER);
    }
  }

  @Test
  void coreKnowsNoFrameworkDatabaseOrHttp() {
    noClasses()
        .that()
        .resideInAPackage("dev.simpan.core..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "io.quarkus..",
            "io.vertx..",
            "jakarta..",
            "org.hibernate..",
            "java.sql..",
            "java.net.http..")
        .check(SERVER);
  }

  @Test
  void theSmallerPackagesFormNoCycle() {
    for (String parent : List.of("core.sandbox", "core.language", "cli")) {
      slices().matching("dev.simpan." + parent + ".(*)..").should().beFreeOfCycles().check(SERVER);
    }
  }

  @Test
  void aPackageHasAtMost25Files() {
    assertThat(topLevel().collect(groupingBy(JavaClass::getPackageName, counting())))
        .allSatisfy((name, files) -> assertThat(files).as(name).isLessThanOrEqualTo(25));
  }

  @Test
  void noTwoFilesShareANameAndNoNestedClassHasAFilesName() throws IOException {
    var names = new ArrayList<String>();
    for (String folder : List.of("src/main/java", "src/test/java", "sandbox/java")) {
      try (var files = Files.walk(ROOT.resolve(folder))) {
        files
            .filter(Files::isRegularFile)
            .forEach(file -> names.add(file.getFileName().toString()));
      }
    }
    assertThat(names).doesNotHaveDuplicates();
    assertThat(SERVER.stream().filter(JavaClass::isMemberClass).map(JavaClass::getSimpleName))
        .doesNotContainAnyElementsOf(topLevel().map(JavaClass::getSimpleName).toList());
  }

  /** Accounts have roles and the filter holds routes to them. All else asks {@code access}. */
  @Test
  void onlyTheAccessRulesAskForARole() throws IOException {
    noClasses()
        .that()
        .resideOutsideOfPackages("..server.access", "..server.account")
        .and()
        .doNotBelongToAnyOf(Viewer.class)
        .should()
        .accessTargetWhere(
            describe(
                "is a viewer's role",
                access ->
                    access.getTargetOwner().isEquivalentTo(Viewer.class)
                        && access.getName().equals("role")))
        .check(SERVER);
    try (var files = Files.walk(ROOT.resolve("src/main/resources/templates"))) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(file -> assertThat(file).content().doesNotContain("viewer.role"));
    }
  }

  @Test
  void aChangeOnlyMovesForward() {
    var stages = List.of("Drafts", "CheckTask", "PreviewTask", "Publisher", "DraftStore");
    for (int i = 1; i < stages.size(); i++) {
      noClasses()
          .that()
          .haveSimpleName(stages.get(i))
          .should()
          .dependOnClassesThat()
          .haveNameMatching(".*\\.(" + String.join("|", stages.subList(0, i)) + ")")
          .check(SERVER);
    }
  }

  @Test
  void aStoredFormHoldsOnlyStoredFormsAndEnums() {
    assertThat(
            SERVER.stream()
                .filter(ArchitectureTest::isStoredForm)
                .filter(type -> type.isRecord() && !type.getSimpleName().equals("Kind"))
                .flatMap(type -> type.getFields().stream())
                .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
                .flatMap(field -> field.getAllInvolvedRawTypes().stream())
                .filter(type -> type.getName().startsWith("dev.simpan")))
        .isNotEmpty()
        .allMatch(type -> type.isEnum() || isStoredForm(type));
  }

  private static boolean isStoredForm(JavaClass type) {
    return type.getName().matches(".*\\.Stored\\w+(\\$.*)?");
  }

  private static Stream<JavaClass> topLevel() {
    return SERVER.stream().filter(JavaClass::isTopLevelClass);
  }
}
