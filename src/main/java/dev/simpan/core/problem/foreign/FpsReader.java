package dev.simpan.core.problem.foreign;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.statement.StatementConverter;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Entities;

/** Reads one problem in the Free Problem Set's XML, as HUSTOJ exports it. */
record FpsReader(ConvertedPackage target, StatementConverter converter, FaultLog log) {
  void read(Path file) throws ProblemException, IOException, InterruptedException {
    List<XmlElement> items =
        XmlElement.read(file, Set.of("test_input", "test_output", "base64"), target.folder())
            .all("item");
    if (items.size() != 1) {
      throw items.isEmpty()
          ? new ProblemException("import.no-item")
          : new ProblemException(
              "package.several",
              items.get(0).get("title").text(),
              items.get(1).get("title").text());
    }
    XmlElement item = items.get(0);
    target.limits(
        amount(item.get("time_limit"), Map.of("", 1.0, "s", 1.0, "ms", 0.001), 1),
        amount(
            item.get("memory_limit"),
            Map.of("", 1.0, "mb", 1.0, "kb", 1.0 / 1024, "gb", 1024.0),
            256));
    if (!item.get("source").text().isBlank()) {
      target.describe("source", item.get("source").text().strip());
    }
    readStatement(item);
    readTests(item);
    readPrograms(item);
  }

  private double amount(XmlElement limit, Map<String, Double> units, double otherwise) {
    Double unit = units.get(limit.attribute("unit").toLowerCase(Locale.ROOT));
    Optional<Double> number = YamlValue.decimal(limit.text());
    if (unit != null && number.isPresent()) {
      return number.get() * unit;
    }
    if (limit.isPresent()) {
      target.refuse(
          "",
          "import.bad-limit",
          limit.name(),
          SafeText.of(limit.text().strip() + " " + limit.attribute("unit"), 50));
    }
    return otherwise;
  }

  private void readStatement(XmlElement item)
      throws ProblemException, IOException, InterruptedException {
    var statement = new HtmlStatement(target);
    for (XmlElement picture : item.all("img")) {
      Path base64 = picture.get("base64").file();
      if (base64 != null && !picture.get("src").text().isBlank()) {
        statement.picture(picture.get("src").text().strip(), ByteSource.of(base64));
      }
    }
    statement.add("", item.get("description").text());
    statement.add("input", item.get("input").text());
    statement.add("output", item.get("output").text());
    if (isInteractive(item)) {
      Stream.of("sample_input", "sample_output")
          .flatMap(side -> item.all(side).stream())
          .forEach(
              sample ->
                  statement.add(
                      "interaction", "<pre>" + Entities.escape(sample.text()) + "</pre>"));
    }
    statement.add("note", item.get("hint").text());
    statement.write(item.get("title").text(), converter);
  }

  /** An answer belongs to the input before it, unless all inputs come first. */
  private void readTests(XmlElement item) throws IOException {
    List<XmlElement> shown = isInteractive(item) ? List.of() : item.all("sample_output");
    for (int index = 0; index < shown.size(); index++) {
      List<XmlElement> inputs = item.all("sample_input");
      target.typedSample(
          index < inputs.size() ? inputs.get(index).text() : "", shown.get(index).text());
    }
    List<XmlElement> inputs = item.all("test_input");
    List<XmlElement> answers = item.all("test_output");
    if (answers.size() > inputs.size()) {
      target.refuse("test_output", "intake.answer-alone");
    }
    var following = new IdentityHashMap<XmlElement, XmlElement>();
    for (int index = 1; index < item.children().size(); index++) {
      following.put(item.children().get(index - 1), item.children().get(index));
    }
    for (int index = 0; index < inputs.size(); index++) {
      XmlElement input = inputs.get(index);
      XmlElement answer =
          answers.size() == inputs.size() ? answers.get(index) : following.get(input);
      target.test(
          "secret/" + ConvertedPackage.numbered(index + 1, inputs.size(), input.attribute("name")),
          requireNonNull(input.file()),
          answer != null && answer.name().equals("test_output") ? answer.file() : null);
    }
    if (inputs.isEmpty() && !item.get("remote_oj").text().isBlank()) {
      target.refuse(
          "", "import.refused-remote", SafeText.of(item.get("remote_oj").text().strip(), 50));
    }
  }

  private void readPrograms(XmlElement item) throws IOException {
    List<NamedLanguages.Template> templates =
        Stream.of("prepend", "template", "append")
            .flatMap(part -> item.all(part).stream())
            .map(part -> part.attribute("language"))
            .distinct()
            .map(
                language ->
                    new NamedLanguages.Template(
                        language,
                        textOf(item, "prepend", language),
                        textOf(item, "template", language),
                        textOf(item, "append", language)))
            .toList();
    NamedLanguages.addPrograms(
        target,
        item.all("solution").stream()
            .map(code -> new NamedLanguages.Code(code.attribute("language"), code.text()))
            .toList(),
        templates,
        log);
    XmlElement interactor = item.get("interactor");
    XmlElement checker = item.get("tpj").text().isBlank() ? item.get("spj") : item.get("tpj");
    if (isInteractive(item)) {
      if (!checker.text().isBlank()) {
        target.drop(checker.name());
      }
      NamedLanguages.addJudgingProgram(
          target,
          "interactor",
          Convention.TESTLIB,
          interactor.attribute("language"),
          interactor.text());
    } else if (checker.attribute("language").equalsIgnoreCase("Text")) {
      target.refuse("", "import.refused-text");
    } else if (checker.text().isBlank()) {
      target.set("comparison", "lines");
    } else {
      NamedLanguages.addJudgingProgram(
          target, "checker", Convention.HUSTOJ, checker.attribute("language"), checker.text());
    }
  }

  private static String textOf(XmlElement item, String part, String language) {
    return item.all(part).stream()
        .filter(each -> each.attribute("language").equals(language))
        .map(XmlElement::text)
        .findFirst()
        .orElse("");
  }

  /** Its samples are then no inputs, and stay in the text. */
  private static boolean isInteractive(XmlElement item) {
    return !item.get("interactor").text().isBlank();
  }
}
