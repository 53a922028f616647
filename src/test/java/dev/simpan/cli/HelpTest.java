package dev.simpan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  static Set<String> commands() {
    return new CommandLine(new Simpan()).getSubcommands().keySet();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandDescribesItselfAndItsArguments(String name) {
    var out = new StringWriter();
    var simpan = new CommandLine(new Simpan()).setOut(new PrintWriter(out));

    assertThat(simpan.execute(name, "--help")).isZero();

    var command = simpan.getSubcommands().get(name).getCommandSpec();
    assertThat(out.toString()).contains("simpan " + name);
    assertThat(command.usageMessage().description()).isNotEmpty();
    assertThat(command.args()).allMatch(argument -> argument.description().length > 0);
  }
}
