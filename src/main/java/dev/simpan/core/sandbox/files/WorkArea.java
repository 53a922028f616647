package dev.simpan.core.sandbox.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.simpan.core.sandbox.box.BrokenSandboxException;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.FullDisk;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The one folder on disk that a sandbox owns. Other users of the host cannot enter it. Its owner
 * holds a lock in it, by which the next sandbox tells a dead owner's area from a live one's.
 */
public final class WorkArea implements AutoCloseable {
  /**
   * The user and group of boxes when the judge is root. Neither Debian nor systemd gives this
   * number to an account, so unlike {@code nobody} it shares nothing with another service.
   */
  public static final int BOX_USER = 60900;

  private static final String PREFIX = "simpan-boxes-";
  private static final String LOCK = "lock";

  /** A process that so much as opens and closes its own lock file loses the lock. */
  private static final String THIS_PROCESS = PREFIX + UUID.randomUUID().toString().substring(0, 8);

  private final Path path;
  private final FileChannel lock;
  private final boolean ownedByRoot;
  private final AtomicLong folders = new AtomicLong();
  private final SealedFiles sealed = new SealedFiles();

  private WorkArea(Path path, FileChannel lock, boolean ownedByRoot) {
    this.path = path;
    this.lock = lock;
    this.ownedByRoot = ownedByRoot;
    sealed.addItself(path.resolve(LOCK));
  }

  public static WorkArea create(Path parent) throws IOException {
    Path path = Files.createTempDirectory(parent.toRealPath(), THIS_PROCESS + "-");
    try {
      boolean ownedByRoot = Files.getAttribute(path, "unix:uid").equals(0);
      if (ownedByRoot) {
        letBoxUserPass(path);
      }
      // The lock gets its name only once it is held, so nobody can take this area for abandoned.
      Path unnamed = path.resolve(LOCK + ".new");
      var lock = FileChannel.open(unnamed, CREATE_NEW, WRITE);
      lock.lock();
      Files.move(unnamed, path.resolve(LOCK));
      return new WorkArea(path, lock, ownedByRoot);
    } catch (IOException e) {
      FileTrees.delete(path);
      throw e;
    }
  }

  private static void letBoxUserPass(Path path) throws IOException {
    try {
      Files.setAttribute(path, "unix:gid", BOX_USER);
    } catch (FileSystemException e) {
      Files.delete(path);
      throw new SandboxException(Message.of("sandbox.no-box-user", BOX_USER, e));
    }
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx--x---"));
  }

  public Path path() {
    return path;
  }

  public Path parent() {
    return requireNonNull(path.getParent());
  }

  /** Unique on this host. */
  public String name() {
    return path.getFileName().toString();
  }

  /** If so, boxes run as {@link #BOX_USER}, who cannot read all that the judge can. */
  public boolean ownedByRoot() {
    return ownedByRoot;
  }

  public SealedFiles sealed() {
    return sealed;
  }

  /** Fails if a file that boxes rely on has gone, or nothing can be written. */
  public void check() {
    try {
      sealed.requireAll();
    } catch (NoSuchFileException e) {
      throw new BrokenSandboxException(Message.of("sandbox.vanished", e.getFile()), e);
    }
    try {
      FullDisk.probe(path);
    } catch (IOException e) {
      throw new BrokenSandboxException(
          Message.of("sandbox.work-directory.unwritable", parent(), e), e);
    }
  }

  public WorkFolder newFolder() throws IOException {
    return new WorkFolder(
        Files.createDirectory(path.resolve("w" + folders.incrementAndGet())), sealed);
  }

  /** Copies {@code boxed/NAME} out of the class path. */
  public Path unpack(String name) throws IOException {
    try (InputStream resource = WorkArea.class.getResourceAsStream("/boxed/" + name)) {
      if (resource == null) {
        throw new IOException("The build left out boxed/" + name);
      }
      Path file = path.resolve(name);
      Files.copy(resource, file);
      sealed.add(file);
      return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r-xr-xr-x"));
    }
  }

  /** Deletes the areas that dead processes of this user left beside this one, and names them. */
  public List<String> deleteAbandoned() throws IOException {
    var names = new ArrayList<String>();
    var user = Files.getOwner(path);
    try (var areas = Files.newDirectoryStream(parent(), PREFIX + "*")) {
      for (Path area : areas) {
        String name = area.getFileName().toString();
        try {
          if (!name.startsWith(THIS_PROCESS)
              && Files.isDirectory(area, NOFOLLOW_LINKS)
              && Files.getOwner(area, NOFOLLOW_LINKS).equals(user)
              && deleteIfUnlocked(area)) {
            names.add(name);
          }
        } catch (IOException e) {
          // It is being made or deleted by someone else right now.
        }
      }
    }
    return names;
  }

  private static synchronized boolean deleteIfUnlocked(Path area) throws IOException {
    try (var lock = FileChannel.open(area.resolve(LOCK), WRITE)) {
      if (lock.tryLock() == null) {
        return false;
      }
      delete(area);
      return true;
    }
  }

  /** The lock goes last, so that what an interrupted deletion leaves is still found. */
  private static void delete(Path area) throws IOException {
    try (var children = Files.newDirectoryStream(area, child -> !child.endsWith(LOCK))) {
      for (Path child : children) {
        FileTrees.delete(child);
      }
    }
    FileTrees.delete(area);
  }

  /** systemd deletes from /tmp what has lain unread for ten days, as over a school holiday. */
  public void keepFresh() throws IOException {
    lock.write(ByteBuffer.allocate(1), 0);
    var now = FileTime.from(Instant.now());
    for (Path each : FileTrees.list(path)) {
      if (!each.equals(path.resolve(LOCK))) {
        Files.getFileAttributeView(each, BasicFileAttributeView.class, NOFOLLOW_LINKS)
            .setTimes(null, now, null);
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      if (Files.exists(path)) {
        delete(path);
      }
    }
  }
}
