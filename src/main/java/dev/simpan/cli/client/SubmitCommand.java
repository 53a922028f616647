package dev.simpan.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.cli.terminal.TerminalCommand;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.language.Source;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code simpan submit}: sends a file to a server, and follows it to its verdict. */
@Command(
    name = "submit",
    description = {
      "Submit one file to a server, and show its verdict.",
      "Run login first, or set SIMPAN_URL and SIMPAN_TOKEN."
    },
    exitCodeOnExecutionException = TerminalCommand.CANNOT_JUDGE,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:accepted", "1:another verdict", "2:cannot judge"})
public final class SubmitCommand extends ClientCommand {
  @Parameters(index = "0", paramLabel = "PROBLEM", description = "A problem's slug.")
  String slug;

  @Parameters(index = "1", paramLabel = "FILE", description = "The source file.")
  Path file;

  @Option(
      names = "--language",
      paramLabel = "ID",
      description = "The language, such as java or cpp. Default: by the file's name, else java.")
  String language = "";

  @Option(names = "--no-explain", description = "Do not wait for an input that the program fails.")
  boolean verdictOnly;

  @Override
  int run() throws ClientException, IOException, InterruptedException {
    byte[] source = readSource();
    ApiClient api = signedIn();
    String problem = "/problems/" + URLEncoder.encode(slug, UTF_8).replace("+", "%20");
    int testCount = api.get(problem).path("testCount").asInt();
    String fileName = String.valueOf(file.getFileName());
    long id =
        api.postSource(problem + "/submissions", fileName, source, language).path("id").asLong();
    out().say("client.submitted", id, api.server().base() + "/submissions/" + id);

    var submission = new RemoteSubmission(api, id, out());
    RemoteSubmission.Ended ended = submission.follow(testCount);
    if (!verdictOnly && (ended.partial() || Explainer.explains(ended.verdict()))) {
      try {
        submission.explain();
      } catch (ClientException e) {
        // The verdict stands, and so does its exit code.
        err().say(e.reason());
      }
    }
    return exitCode(ended.verdict());
  }

  private byte[] readSource() throws ClientException, IOException {
    if (Files.isDirectory(file) || !Files.isReadable(file)) {
      throw new ClientException("judge.no-such-file", file);
    }
    try (var in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Source.MAX_BYTES + 1);
      if (bytes.length > Source.MAX_BYTES) {
        throw new ClientException("judge.source-too-large", file, Source.MAX_BYTES >> 10);
      }
      return bytes;
    }
  }
}
