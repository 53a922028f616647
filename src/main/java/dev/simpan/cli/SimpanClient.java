package dev.simpan.cli;

import dev.simpan.cli.client.LoginCommand;
import dev.simpan.cli.client.LogoutCommand;
import dev.simpan.cli.client.SubmitCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code simpan-client.jar}, which holds no server and needs no Linux. */
@Command(
    name = "java -jar simpan-client.jar",
    description = "Submit to a Simpan server from a terminal.",
    subcommands = {LoginCommand.class, SubmitCommand.class, LogoutCommand.class})
public final class SimpanClient {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new SimpanClient()).setExpandAtFiles(false).execute(arguments));
  }
}
