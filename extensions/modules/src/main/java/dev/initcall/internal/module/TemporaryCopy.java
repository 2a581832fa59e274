package dev.initcall.internal.module;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One private file in the temporary directory. A module that has stopped may still load classes, so
 * the file is deleted when its owner has been collected, or else when the JVM exits.
 *
 * <p>All files of a process lie in one locked folder. If the process is killed, the lock goes with
 * it, and the next process deletes the folder.
 */
final class TemporaryCopy extends PhantomReference<Object> {
  private static final String PREFIX = "initcall-modules-";
  private static final String LOCK_FILE = "lock";

  /** Systems delete temporary files that are some days old, so ours are touched every hour. */
  private static final long TOUCH_MILLIS = 3_600_000;

  private static final ReferenceQueue<Object> UNREACHABLE = new ReferenceQueue<>();
  private static final Set<TemporaryCopy> ALL = new HashSet<>();

  /** The folder exists only while it holds a file. The monitor of {@link #ALL} guards it. */
  private static @Nullable Folder folder;

  final File file;

  private TemporaryCopy(Object owner, File file) {
    super(owner, UNREACHABLE);
    this.file = file;
  }

  /** Reserves a file of the given name, which the caller then writes. */
  static TemporaryCopy reserve(Object owner, String name) throws IOException {
    synchronized (ALL) {
      folder = folder == null ? new Folder() : folder;
      TemporaryCopy copy = new TemporaryCopy(owner, folder.place(name));
      ALL.add(copy);
      if (folder.jvmIsExiting) {
        folder.deleteAllOnExit();
      }
      return copy;
    }
  }

  /** Asks for a collection if the copies, some of which wait for one, are filling the disk. */
  static void collectIfShortOfSpace() {
    long excess = 0;
    synchronized (ALL) {
      if (folder != null) {
        excess -= folder.path.toFile().getUsableSpace();
        for (TemporaryCopy copy : ALL) {
          excess += copy.file.length();
        }
      }
    }
    if (excess > 0) {
      System.gc();
    }
  }

  /** Closes the {@code JarFile} that the JDK keeps open once a URL of this jar has been read. */
  void leaveJdkCache() {
    try {
      URL root = new URL("jar:" + file.toPath().toUri() + "!/");
      ((JarURLConnection) root.openConnection()).getJarFile().close();
    } catch (IOException e) {
      // The file is no jar, so the JDK has not cached it.
    }
  }

  void delete() {
    synchronized (ALL) {
      if (ALL.remove(this)) {
        file.delete();
        // Another file may have been reserved in this subfolder, and not be written yet.
        if (ALL.stream().map(other -> other.file.getParent()).noneMatch(file.getParent()::equals)) {
          file.getParentFile().delete();
        }
      }
      if (ALL.isEmpty() && folder != null) {
        folder.remove();
        folder = null;
      }
    }
  }

  /** The folder of this process, with the thread that looks after it and its shutdown hook. */
  private static final class Folder implements Runnable {
    final Path path;
    private final FileChannel lock;
    private final Set<String> namesInLatest = new HashSet<>();
    private long latest;
    boolean jvmIsExiting;
    private final Thread cleaner = new Thread(null, this, "initcall-module-copies", 0, false);
    private final Thread hook = new Thread(null, this, "initcall-module-copies-exit", 0, false);

    Folder() throws IOException {
      // Several applications in one JVM must know each other's folders, because closing any channel
      // of a file drops the lock that the process has on it.
      String unique = Long.toHexString(System.nanoTime());
      System.getProperties().putIfAbsent(Folder.class.getName(), unique);
      String ofThisJvm = PREFIX + System.getProperty(Folder.class.getName()) + "-";
      // Files.createTempDirectory would spend 30 ms on its random numbers.
      path = Path.of(System.getProperty("java.io.tmpdir"), ofThisJvm + unique).toAbsolutePath();
      if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.createDirectory(
            path,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      } else {
        Files.createDirectory(path);
      }
      lock = new RandomAccessFile(path.resolve(LOCK_FILE).toFile(), "rw").getChannel();
      try {
        lock.lock();
        // Others leave a folder alone until its lock file has this byte.
        lock.write(ByteBuffer.allocate(1));
        deleteAbandonedFolders(ofThisJvm);
      } catch (IOException e) {
        // This file system has no locks, so nobody can tell which folders are abandoned.
      }
      hook.setContextClassLoader(null);
      cleaner.setContextClassLoader(null);
      cleaner.setDaemon(true);
      cleaner.start();
      try {
        Runtime.getRuntime().addShutdownHook(hook);
      } catch (IllegalStateException exiting) {
        jvmIsExiting = true;
      }
    }

    /** Returns a path that was never used. Subfolders are shared, because making one is slow. */
    File place(String name) {
      String key = name.toLowerCase(Locale.ROOT);
      if (!namesInLatest.add(key)) {
        namesInLatest.retainAll(Set.of(key));
        latest++;
      }
      File subfolder = new File(path.toFile(), Long.toString(latest));
      subfolder.mkdir();
      return new File(subfolder, name);
    }

    @Override
    public void run() {
      if (Thread.currentThread().equals(hook)) {
        deleteAllOnExit();
        return;
      }
      try {
        while (true) {
          if (UNREACHABLE.remove(TOUCH_MILLIS) instanceof TemporaryCopy copy) {
            copy.leaveJdkCache();
            copy.delete();
          } else {
            files().forEach(file -> file.setLastModified(System.currentTimeMillis()));
          }
        }
      } catch (InterruptedException e) {
        // The folder has been removed.
      }
    }

    /** The JDK deletes these files after all shutdown hooks, so exit calls can still use them. */
    void deleteAllOnExit() {
      synchronized (ALL) {
        jvmIsExiting = true;
        for (File file : files()) {
          file.deleteOnExit();
        }
      }
    }

    void remove() {
      cleaner.interrupt();
      try {
        lock.close();
        Files.delete(path.resolve(LOCK_FILE));
        path.toFile().delete();
      } catch (IOException e) {
        // Someone has emptied the temporary directory.
      }
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException e) {
        // The JVM is exiting.
      }
    }

    /** Returns this folder and all that it holds, each folder before its files. */
    private List<File> files() {
      List<File> files = new ArrayList<>(List.of(path.toFile(), path.resolve(LOCK_FILE).toFile()));
      synchronized (ALL) {
        for (TemporaryCopy copy : ALL) {
          files.add(copy.file.getParentFile());
          files.add(copy.file);
        }
      }
      return files;
    }

    private void deleteAbandonedFolders(String ofThisJvm) {
      String[] names = path.resolveSibling(".").toFile().list();
      for (String name : names == null ? new String[0] : names) {
        if (name.startsWith(PREFIX) && !name.startsWith(ofThisJvm)) {
          try {
            deleteIfAbandoned(path.resolveSibling(name));
          } catch (IOException | RuntimeException e) {
            // The folder is not ours to delete, or another process is deleting it.
          }
        }
      }
    }

    private void deleteIfAbandoned(Path other) throws IOException {
      if (Files.isSymbolicLink(other) || !Files.getOwner(other).equals(Files.getOwner(path))) {
        return;
      }
      try (FileChannel its = FileChannel.open(other.resolve(LOCK_FILE), StandardOpenOption.WRITE)) {
        if (its.size() == 0 || its.tryLock() == null) {
          return;
        }
      }
      try (Stream<Path> files = Files.walk(other)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }
}
