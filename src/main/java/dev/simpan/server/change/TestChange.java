package dev.simpan.server.change;

import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionTest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A change to a problem's tests. */
public sealed interface TestChange extends Change {
  /** All tests after the change. */
  List<RevisionTest> tests(ChangeContext context) throws IOException, InterruptedException;

  @Override
  default Optional<RevisionContent> apply(ChangeContext context)
      throws IOException, InterruptedException {
    List<RevisionTest> tests = tests(context);
    if (tests.isEmpty()) {
      context.reject("revision.no-tests-left");
    }
    return Optional.of(context.base().withTestsAndTheirNotes(tests));
  }

  /** Adds the uploaded files. */
  record Add() implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-add");
    }

    @Override
    public List<RevisionTest> tests(ChangeContext context)
        throws IOException, InterruptedException {
      return appended(context, context.takeIn(context.uploads(), context.base().tests()));
    }
  }

  /** Adds one input. It is kept here so that a rejected one can be shown again for mending. */
  record Typed(String name, String input) implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-typed", name);
    }

    @Override
    public List<RevisionTest> tests(ChangeContext context)
        throws IOException, InterruptedException {
      var file = new UploadedFile(name.replaceFirst("(?i)(\\.in)?$", ".in"), context.write(input));
      return appended(context, context.takeIn(List.of(file), context.base().tests()));
    }
  }

  /** Adds inputs from the engine's generator. */
  record Generate(int count, long seed) implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-generate", count);
    }

    @Override
    public List<RevisionTest> tests(ChangeContext context)
        throws IOException, InterruptedException {
      return appended(context, context.generate(count, seed));
    }
  }

  /** Gives a test the uploaded input. It keeps its name, its place and its flags. */
  record Replace(String name) implements TestChange {
    @Override
    public Message summary() {
      return Message.of("revision.change-replace", name);
    }

    @Override
    public List<RevisionTest> tests(ChangeContext context)
        throws IOException, InterruptedException {
      var all = context.base().tests();
      var others = without(context, List.of(name));
      var taken = context.takeIn(context.uploads(), others);
      if (taken.size() != 1) {
        if (context.sound()) {
          context.reject("revision.replace-needs-one", taken.size());
        }
        return all;
      }
      RevisionTest fresh = taken.get(0);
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
    public List<RevisionTest> tests(ChangeContext context) {
      return without(context, names);
    }
  }

  /** Makes tests samples, or hides them. */
  record Mark(List<String> names, boolean sample) implements TestChange {
    @Override
    public Message summary() {
      return Message.of(sample ? "revision.change-samples" : "revision.change-hide", names.size());
    }

    @Override
    public List<RevisionTest> tests(ChangeContext context) {
      var chosen = chosen(context, names);
      return context.base().tests().stream()
          .map(test -> chosen.contains(test.name()) ? test.asSample(sample) : test)
          .toList();
    }
  }

  private static List<RevisionTest> appended(ChangeContext context, List<RevisionTest> added) {
    return Stream.concat(context.base().tests().stream(), added.stream()).toList();
  }

  private static List<RevisionTest> without(ChangeContext context, List<String> names) {
    var chosen = chosen(context, names);
    return context.base().tests().stream().filter(test -> !chosen.contains(test.name())).toList();
  }

  private static Set<String> chosen(ChangeContext context, List<String> names) {
    var existing =
        context.base().tests().stream().map(RevisionTest::name).collect(Collectors.toSet());
    names.stream()
        .filter(name -> !existing.contains(name))
        .forEach(name -> context.reject("revision.no-such-test", name));
    return Set.copyOf(names);
  }
}
