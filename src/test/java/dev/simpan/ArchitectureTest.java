package dev.simpan;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package depends only on those before it. */
  private static final String[] ORDER =
      Stream.of(
              "core.text",
              "core.sandbox",
              "core.language",
              "core.problem",
              "core.judge",
              "core.explain",
              "server.database",
              "server.queue",
              "server.web",
              "server.account",
              "server.catalog",
              "server.submission",
              "server.publishing",
              "server.explanation",
              "server.run",
              "server.solve",
              "server.classroom",
              "server.manual",
              "server.worker",
              "cli")
          .map(name -> "dev.simpan." + name + "..")
          .toArray(String[]::new);

  private static final JavaClasses SERVER =
      new ClassFileImporter()
          .importPath(Path.of(System.getProperty("simpan.root"), "target/classes"));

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
}
