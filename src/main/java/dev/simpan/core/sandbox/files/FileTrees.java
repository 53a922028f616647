package dev.simpan.core.sandbox.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Operations on a file, or on a folder and all below it. None follows a link. */
public final class FileTrees {
  private FileTrees() {}

  /** Parents come before their children. */
  public static List<Path> list(Path top) throws IOException {
    try (var paths = Files.walk(top)) {
      return paths.toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  public static void delete(Path top) throws IOException {
    if (Files.isDirectory(top, NOFOLLOW_LINKS)) {
      try (var children = Files.newDirectoryStream(top)) {
        for (Path child : children) {
          delete(child);
        }
      } catch (NoSuchFileException e) {
        // Someone else was deleting it too.
      }
    }
    Files.deleteIfExists(top);
  }

  /** Whether every user could read it, once past its parents. */
  public static boolean isPublic(Path top) throws IOException {
    for (Path path : list(top)) {
      if (!isPublicItself(path)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isPublicItself(Path path) throws IOException {
    var permissions = Files.getPosixFilePermissions(path, NOFOLLOW_LINKS);
    return permissions.contains(OTHERS_READ)
        && (permissions.contains(OTHERS_EXECUTE) || !permissions.contains(OWNER_EXECUTE));
  }

  /** Like {@code chmod go+rX}, on this path alone. */
  public static void publishItself(Path path) throws IOException {
    if (isPublicItself(path)) {
      return;
    }
    Set<PosixFilePermission> permissions = EnumSet.of(GROUP_READ, OTHERS_READ);
    permissions.addAll(Files.getPosixFilePermissions(path));
    if (permissions.contains(OWNER_EXECUTE)) {
      permissions.addAll(List.of(GROUP_EXECUTE, OTHERS_EXECUTE));
    }
    Files.setPosixFilePermissions(path, permissions);
  }

  /** Keeps modification times, which a JVM checks against its class-data archive. */
  public static void copyAsPublic(Path source, Path target) throws IOException {
    for (Path path : list(source)) {
      Path copy = target.resolve(source.relativize(path));
      if (!(Files.isRegularFile(path, NOFOLLOW_LINKS)
          && isPublicItself(path)
          && link(copy, path))) {
        Files.copy(path, copy, NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
        publishItself(copy);
      }
    }
  }

  private static boolean link(Path link, Path existing) {
    try {
      Files.createLink(link, existing);
      return true;
    } catch (IOException onAnotherFilesystem) {
      return false;
    }
  }
}
