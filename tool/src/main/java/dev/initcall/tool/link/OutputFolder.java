package dev.initcall.tool.link;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;

import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;

/**
 * The folder that {@code link} writes, locked against a second writer. It keeps a list of the files
 * that {@code link} wrote, and replaces or removes no others. A name enters the list before its
 * file is written, so a killed {@code link} leaves no file that later seems to be the user's.
 */
final class OutputFolder implements AutoCloseable {
  private static final String LIST = ".initcall-link";
  private static final String LOCK = ".initcall-lock";
  private static final String SCRATCH = ".initcall-scratch";

  private final Path root;
  private final FileChannel lock;
  private final SortedSet<Path> owned = new TreeSet<>();

  private OutputFolder(Path root, FileChannel lock) {
    this.root = root;
    this.lock = lock;
  }

  /** Refuses a folder that holds anything, unless {@code link} wrote it. This writes nothing. */
  static void requireUsable(Path output) {
    Path folder = output.toAbsolutePath().normalize();
    if (folder.toString().contains(File.pathSeparator)) {
      throw ToolMessage.OUTPUT_PATH.refusal(folder, File.pathSeparator);
    }
    String[] names = folder.toFile().list();
    boolean isEmpty = names != null && names.length == 0;
    if (Files.exists(folder) && !isEmpty && !Files.isRegularFile(folder.resolve(LIST))) {
      throw ToolMessage.FOREIGN_FOLDER.refusal(output);
    }
  }

  static OutputFolder open(Path output) throws IOException {
    Path root = Files.createDirectories(output.toAbsolutePath().normalize()).toRealPath();
    Files.newByteChannel(root.resolve(LIST), CREATE, WRITE).close();
    FileChannel lock = FileChannel.open(root.resolve(LOCK), CREATE, WRITE);
    try {
      if (lock.tryLock() == null) {
        throw new OverlappingFileLockException();
      }
      OutputFolder folder = new OutputFolder(root, lock);
      for (String name : Files.readAllLines(root.resolve(LIST))) {
        Path file = root.resolve(name).normalize();
        if (file.startsWith(root)) {
          folder.owned.add(file);
        }
      }
      FileUtils.deleteDirectory(folder.scratch().toFile()); // A killed link leaves it behind.
      Files.createDirectory(folder.scratch());
      return folder;
    } catch (OverlappingFileLockException e) {
      lock.close();
      throw ToolMessage.FOLDER_BUSY.refusal(output);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  Path root() {
    return root;
  }

  /** Returns a folder for work in progress, which {@link #close} removes. */
  Path scratch() {
    return root.resolve(SCRATCH);
  }

  /** Returns the files that {@code link} has written here. */
  List<Path> ownedFiles() {
    return owned.stream().filter(OutputFolder::isFile).toList();
  }

  /** Refuses if writing one of the files would destroy something of the user's. */
  void requireFree(List<Path> files) {
    SortedSet<Path> taken = new TreeSet<>();
    for (Path file : files) {
      if (Files.exists(file, NOFOLLOW_LINKS) && !(owned.contains(file) && isFile(file))) {
        taken.add(file);
      }
      Path parent = file.resolveSibling("");
      if (Files.exists(parent, NOFOLLOW_LINKS) && !Files.isDirectory(parent)) {
        taken.add(parent);
      }
    }
    if (!taken.isEmpty()) {
      throw ToolMessage.USERS_FILE.refusal(
          taken.stream().map(Path::toString).collect(joining(", ")));
    }
  }

  /** Lists files as ours, before they are written. */
  void claim(List<Path> files) throws IOException {
    requireFree(files);
    owned.addAll(files);
    saveList(owned);
  }

  /** Gives a file new contents in one step, so that a reader has the old ones or the new. */
  void replace(Path file, String text, boolean executable) throws IOException {
    Path next = Files.writeString(scratch().resolve(file.getFileName()), text);
    if (executable && !next.toFile().setExecutable(true, /* ownerOnly= */ false)) {
      throw new IOException("cannot make " + file + " executable");
    }
    Files.move(next, file, ATOMIC_MOVE);
  }

  /** Removes those of our files that are unwanted, and the folders that this leaves empty. */
  void remove(Predicate<Path> unwanted) throws IOException {
    for (Path file : ownedFiles()) {
      if (unwanted.test(file)) {
        Files.delete(file);
        // File.delete leaves a folder that is not empty.
        File parent = file.resolveSibling("").toFile();
        while (!parent.toPath().equals(root)
            && !Files.isSymbolicLink(parent.toPath())
            && parent.delete()) {
          parent = parent.getParentFile();
        }
      }
    }
  }

  /** Unlocks the folder, and takes the files that no longer exist off the list. */
  @Override
  public void close() throws IOException {
    try (lock) {
      saveList(ownedFiles());
      FileUtils.deleteDirectory(scratch().toFile());
    }
  }

  private void saveList(Collection<Path> files) throws IOException {
    String text = files.stream().map(file -> root.relativize(file) + "\n").collect(joining());
    replace(root.resolve(LIST), text, /* executable= */ false);
  }

  /** Returns false for a symbolic link, since {@code link} writes none and it is the user's. */
  private static boolean isFile(Path file) {
    return Files.isRegularFile(file, NOFOLLOW_LINKS);
  }
}
