package dev.simpan.core.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.Source;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.files.WorkFolder;
import dev.simpan.core.text.SafeText;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the most alike of the sources for one problem. They wait on disk, and only a box reads
 * them. {@code SimilarityHost} describes the protocol.
 */
public final class SimilarityCheck implements AutoCloseable {
  private static final String HOST = "dev.simpan.boxed.similarity.SimilarityHost";
  private static final int HEAP_MIB = 512;
  private static final BoxLimits LIMITS = BoxLimits.of(Duration.ofMinutes(5), 4 << 20);
  private static final int CAUSE_BYTES = 1000;

  /** The protocol has these names. */
  public enum Origin {
    THIS_TERM,
    /** Compared only with this term's. */
    EARLIER_TERM,
    /** What learners were given, which counts for nothing. */
    STARTER
  }

  /**
   * @param first never from an earlier term
   * @param lines four for each matching passage: its first and last in either source
   */
  public record AlikePair(long first, long second, double similarity, List<Integer> lines) {}

  private final JudgeCore core;
  private final WorkFolder folder;
  private final DataOutputStream sources;

  public SimilarityCheck(JudgeCore core) throws IOException {
    this.core = core;
    this.folder = core.sandbox().newFolder();
    this.sources =
        new DataOutputStream(
            new BufferedOutputStream(Files.newOutputStream(folder.path().resolve("sources"))));
  }

  /** One author's sources are not compared with each other. */
  public void add(Origin origin, long id, long author, Source source) throws IOException {
    byte[] text = source.text().getBytes(UTF_8);
    sources.writeUTF(origin.name());
    sources.writeLong(id);
    sources.writeLong(author);
    sources.writeUTF(source.language().editorMode());
    sources.writeInt(text.length);
    sources.write(text);
  }

  /** The most alike first. */
  public List<AlikePair> run() throws IOException, InterruptedException {
    sources.writeUTF("");
    sources.close();
    Path lexers = folder.path().resolve("lexers.jar");
    try (var jar = SimilarityCheck.class.getResourceAsStream("/boxed/lexers.jar")) {
      Files.copy(requireNonNull(jar), lexers);
    }
    BoxSpec box = core.toolchain().toolBox(HOST, HEAP_MIB, new Mount(lexers, "/simpan/lexers.jar"));
    BoxResult result =
        core.sandbox()
            .run(
                BoxRequest.of(box, LIMITS).withInput(folder.path().resolve("sources")),
                Priority.BACKGROUND);
    if (!result.succeeded()) {
      throw new IOException(
          "The comparison ended with "
              + result.ending()
              + ": "
              + SafeText.of(result.errors(), CAUSE_BYTES));
    }
    var reply = new DataInputStream(new ByteArrayInputStream(result.output()));
    var pairs = new ArrayList<AlikePair>();
    for (int left = reply.readInt(); left > 0; left--) {
      pairs.add(
          new AlikePair(reply.readLong(), reply.readLong(), reply.readDouble(), lines(reply)));
    }
    return pairs;
  }

  private static List<Integer> lines(DataInputStream reply) throws IOException {
    var lines = new ArrayList<Integer>();
    for (int left = reply.readInt(); left > 0; left--) {
      lines.add(reply.readInt());
    }
    return lines;
  }

  @Override
  public void close() throws IOException {
    try (folder) {
      sources.close();
    }
  }
}
