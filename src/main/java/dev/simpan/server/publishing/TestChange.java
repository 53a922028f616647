package dev.simpan.server.publishing;

import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.StoredTest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A change to a problem's tests. */
public sealed interface TestChange extends Change {
  /** All tests after the change. */
  List<StoredTest> tests(Workbench bench) throws IOException, InterruptedException;

  @Override
  default Optional<Content> apply(Workbench bench) throws IOException, InterruptedException {
    List<StoredTest> tests = tests(bench);
    if (tests.isEmpty()) {
      bench.reject("revision.no-tests-left");
    }
    return Optional.of(bench.base().withTests(tests));
  }

  /** Adds the uploaded files. */
  record Add() implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-add");
    }

    @Override
    public List<StoredTest> tests(Workbench bench) throws IOException, InterruptedException {
      return appended(bench, bench.takeIn(bench.uploads(), bench.base().tests()));
    }
  }

  /** Adds one input. It is kept here so that a rejected one can be shown again for mending. */
  record Typed(String name, String input) implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-typed", name);
    }

    @Override
    public List<StoredTest> tests(Workbench bench) throws IOException, InterruptedException {
      var file = new UploadedFile(name.replaceFirst("(?i)(\\.in)?$", ".in"), bench.write(input));
      return appended(bench, bench.takeIn(List.of(file), bench.base().tests()));
    }
  }

  /** Adds inputs from the engine's generator. */
  record Generate(int count, long seed) implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-generate", count);
    }

    @Override
    public List<StoredTest> tests(Workbench bench) throws IOException, InterruptedException {
      return appended(bench, bench.generate(count, seed));
    }
  }

  /** Gives a test the uploaded input. It keeps its name, its place and its flags. */
  record Replace(String name) implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-replace", name);
    }

    @Override
    public List<StoredTest> tests(Workbench bench) throws IOException, InterruptedException {
      var all = bench.base().tests();
      var others = without(bench, List.of(name));
      var taken = bench.takeIn(bench.uploads(), others);
      if (taken.size() != 1) {
        if (bench.sound()) {
          bench.reject("revision.replace-needs-one", taken.size());
        }
        return all;
      }
      StoredTest fresh = taken.get(0);
      return all.stream()
          .map(test -> test.name().equals(name) ? test.withDataOf(fresh) : test)
          .toList();
    }
  }

  record Remove(List<String> names) implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-remove", names.size());
    }

    @Override
    public List<StoredTest> tests(Workbench bench) {
      return without(bench, names);
    }
  }

  /** Makes tests samples, or hides them. */
  record Mark(List<String> names, boolean sample) implements TestChange {
    @Override
    public Message summary() {
      return Message.of(sample ? "revision.change-samples" : "revision.change-hide", names.size());
    }

    @Override
    public List<StoredTest> tests(Workbench bench) {
      var chosen = chosen(bench, names);
      return bench.base().tests().stream()
          .map(test -> chosen.contains(test.name()) ? test.asSample(sample) : test)
          .toList();
    }
  }

  private static List<StoredTest> appended(Workbench bench, List<StoredTest> added) {
    return Stream.concat(bench.base().tests().stream(), added.stream()).toList();
  }

  private static List<StoredTest> without(Workbench bench, List<String> names) {
    var chosen = chosen(bench, names);
    return bench.base().tests().stream().filter(test -> !chosen.contains(test.name())).toList();
  }

  private static Set<String> chosen(Workbench bench, List<String> names) {
    var existing = bench.base().tests().stream().map(StoredTest::name).collect(Collectors.toSet());
    names.stream()
        .filter(name -> !existing.contains(name))
        .forEach(name -> bench.reject("revision.no-such-test", name));
    return Set.copyOf(names);
  }
}
