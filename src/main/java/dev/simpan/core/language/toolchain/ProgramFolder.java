package dev.simpan.core.language.toolchain;

import dev.simpan.core.language.Recipe;
import dev.simpan.core.language.program.BoxedFiles;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.WaitingBox;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.files.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The files of one program that a recipe builds. Boxes can be built around it while it is still
 * empty, since a mounted folder shows what is put in it later.
 */
final class ProgramFolder implements AutoCloseable {
  private final Sandbox sandbox;
  private final WorkFolder folder;
  private final Queue<WaitingBox> waiting = new ConcurrentLinkedQueue<>();

  ProgramFolder(Sandbox sandbox) throws IOException {
    this.sandbox = sandbox;
    this.folder = sandbox.newFolder();
    try {
      for (Mount mount : mounts()) {
        Files.createDirectory(mount.source());
      }
      BoxedFiles.open(folder.path());
    } catch (IOException e) {
      folder.close();
      throw e;
    }
  }

  Mount sources() {
    return new Mount(folder.path().resolve("source"), Recipe.SOURCES);
  }

  Mount support() {
    return new Mount(folder.path().resolve("support"), "/support");
  }

  Mount built() {
    return new Mount(folder.path().resolve("program"), "/program");
  }

  List<Mount> mounts() {
    return List.of(sources(), support(), built());
  }

  /** A box would go on seeing a deleted folder, and not the one that took its name. */
  boolean isWhole() {
    return mounts().stream().allMatch(mount -> Files.isDirectory(mount.source()));
  }

  /** Lets boxes read the new parts, and keeps them from running once any file has gone. */
  void seal(Mount... newParts) throws IOException {
    for (Mount part : newParts) {
      BoxedFiles.open(part.source());
    }
    folder.seal();
  }

  /** Takes the box without this folder's mounts. */
  void buildAhead(BoxSpec box) throws InterruptedException {
    waiting.add(sandbox.buildEarly(box.withMounts(mounts())));
  }

  BoxResult run(BoxRequest request, Priority priority) throws InterruptedException {
    try (WaitingBox box = waiting.poll()) {
      if (box != null && box.serves(request)) {
        return box.run(request, priority);
      }
    }
    dismissBoxes();
    return sandbox.run(request, priority);
  }

  private void dismissBoxes() {
    for (WaitingBox box = waiting.poll(); box != null; box = waiting.poll()) {
      box.dismiss();
    }
  }

  @Override
  public void close() {
    dismissBoxes();
    folder.close();
  }
}
