package dev.simpan.release;

import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.simpan.cli.Simpan;
import dev.simpan.cli.SimpanClient;
import dev.simpan.server.Routes;
import dev.simpan.server.TestServer;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.ConfigMappings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The parts of today's code that other programs and stored rows name, with a line for each. */
enum InterfaceList {
  ROUTES {
    @Override
    Stream<String> lines() {
      return Routes.methods().keySet().stream().map(route -> route.replaceAll("\\{\\w+}", "{}"));
    }
  },

  /** {@code OpenApiTest} holds the description to the code. */
  API {
    @Override
    Stream<String> lines() throws IOException {
      return new ApiLines(ROOT.resolve("src/main/resources/META-INF/openapi.yaml")).all();
    }
  },

  COMMANDS {
    @Override
    Stream<String> lines() throws IOException {
      Stream<String> scripts =
          matches("Usage: (simpan \\w+.*)\"", files("setup", ".sh"))
              .map(usage -> usage.group(1).split(" "))
              .flatMap(words -> Stream.of(words).skip(1).map(w -> "simpan " + words[1] + " " + w))
              .filter(line -> line.endsWith("]"));
      return Stream.of(
              scripts,
              commands("simpan", new CommandLine(new Simpan()).getCommandSpec()),
              commands("client", new CommandLine(new SimpanClient()).getCommandSpec()))
          .flatMap(lines -> lines);
    }
  },

  /** Those that the code reads. One that only a message or a comment names does not count. */
  VARIABLES {
    @Override
    Stream<String> lines() throws IOException {
      var scripts = List.of(ROOT.resolve("simpan"), ROOT.resolve("docker/compose.yaml"));
      Stream<String> named =
          Stream.concat(
                  matches("\"((SIMPAN|XDG)_[A-Z_]+|APPDATA)\"", files("src/main/java", ".java")),
                  matches("\\$\\{(SIMPAN_(JAVA_OPTS|WORKER_\\w+))", scripts))
              .map(found -> found.group(1));
      Stream<String> mapped =
          new ClassFileImporter()
              .importPackages("dev.simpan.server").stream()
                  .filter(type -> type.isAnnotatedWith(ConfigMapping.class))
                  .map(type -> ConfigMappings.ConfigClass.configClass(type.reflect()))
                  .flatMap(mapping -> ConfigMappings.getProperties(mapping).keySet().stream())
                  .map(name -> name.replaceAll("\\W", "_").toUpperCase(Locale.ROOT));
      return Stream.concat(named, mapped);
    }
  },

  ENGINE {
    @Override
    Stream<String> lines() {
      return new ClassFileImporter()
          .importPackages("dev.simpan.engine").stream()
              .map(JavaClass::reflect)
              .filter(type -> isPublic(type.getModifiers()))
              .flatMap(InterfaceList::members)
              .map(line -> line.replaceAll("(java\\.[a-z.]+|dev\\.simpan\\.engine)\\.", ""));
    }
  },

  /** The keys that judgements, faults and analyses are stored with, and the arguments they use. */
  MESSAGES {
    @Override
    Stream<String> lines() throws IOException {
      var messages = new Properties();
      for (Path bundle : files("src/main/resources/messages", "_en.properties")) {
        try (var reader = Files.newBufferedReader(bundle)) {
          messages.load(reader);
        }
      }
      return messages.stringPropertyNames().stream()
          .filter(key -> STORED_KEY.matcher(key).matches())
          .map(key -> (key + " " + placeholders(messages.getProperty(key))).strip());
    }
  };

  private static final Path ROOT = TestServer.ROOT;
  private static final Pattern STORED_KEY =
      Pattern.compile(
          "(archive|compare|compile|engine|intake|package|run|text)\\..*|.*\\.given-up"
              + "|judge\\.(fault|exit-code)|explain\\.format-.*|verify\\.(\\w+-.*)"
              + "|revision\\.(waiting|previewing|no-.*|replace-needs-one|preview-incomplete|discarded)");

  abstract Stream<String> lines() throws IOException;

  String fileName() {
    return name().toLowerCase(Locale.ROOT) + ".txt";
  }

  private static Stream<String> commands(String name, CommandSpec command) {
    Stream<String> options =
        command.options().stream()
            .flatMap(
                option ->
                    Stream.of(option.names())
                        .map(flag -> flag + (option.arity().max() > 0 ? " VALUE" : "")));
    Stream<String> parameters =
        command.positionalParameters().stream().map(given -> "argument " + given.index());
    return Stream.of(
            Stream.of(name),
            Stream.concat(options, parameters).map(argument -> name + " " + argument),
            command.subcommands().entrySet().stream()
                .flatMap(
                    sub -> commands(name + " " + sub.getKey(), sub.getValue().getCommandSpec())))
        .flatMap(lines -> lines);
  }

  private static Stream<String> members(Class<?> type) {
    Stream<String> members =
        Stream.<Member[]>of(
                type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
            .flatMap(Stream::of)
            .filter(member -> !member.isSynthetic())
            .filter(member -> isPublic(member.getModifiers()) || isProtected(member.getModifiers()))
            .map(
                member ->
                    member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString());
    // One more method that must be written breaks every engine, so all of them share a line.
    String required =
        Stream.of(type.getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .map(method -> " " + method.getName())
            .sorted()
            .collect(Collectors.joining());
    return Stream.concat(
        Stream.of(type.toGenericString() + (required.isEmpty() ? "" : " requires" + required)),
        members);
  }

  private static String placeholders(String text) {
    return Pattern.compile("\\{\\d}")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .distinct()
        .sorted()
        .collect(Collectors.joining(" "));
  }

  private static List<Path> files(String folder, String ending) throws IOException {
    try (var tree = Files.walk(ROOT.resolve(folder))) {
      return tree.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }

  private static Stream<MatchResult> matches(String regex, List<Path> files) {
    Pattern pattern = Pattern.compile(regex);
    return files.stream().flatMap(file -> pattern.matcher(read(file)).results());
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
