package dev.simpan.cli;

import dev.simpan.cli.client.LoginCommand;
import dev.simpan.cli.client.LogoutCommand;
import dev.simpan.cli.client.SubmitCommand;
import dev.simpan.cli.local.DoctorCommand;
import dev.simpan.cli.local.JudgeCommand;
import dev.simpan.cli.local.VerifyCommand;
import dev.simpan.cli.node.BackupCommand;
import dev.simpan.cli.node.PasswordCommand;
import dev.simpan.cli.node.RestoreCommand;
import dev.simpan.cli.node.ServeCommand;
import dev.simpan.cli.node.WorkerCommand;
import io.quarkus.runtime.annotations.QuarkusMain;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. Quarkus starts only for the commands that need it. */
@QuarkusMain
@Command(
    name = "simpan",
    description = "An online judge that tells you why you are wrong.",
    footer = {
      "  test      Check and test this checkout. --full adds the slow tests.",
      "  bench     Measure speed, load and recovery on this host.",
      "  release   Build an archive that runs without Maven."
    },
    subcommands = {
      ServeCommand.class,
      JudgeCommand.class,
      VerifyCommand.class,
      LoginCommand.class,
      SubmitCommand.class,
      LogoutCommand.class,
      PasswordCommand.class,
      DoctorCommand.class,
      WorkerCommand.class,
      BackupCommand.class,
      RestoreCommand.class
    })
public final class Simpan {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Simpan()).setExpandAtFiles(false).execute(arguments));
  }
}
