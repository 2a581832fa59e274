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
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One private file in the temporary directory. A module that has stopped may still load classes, so
 * the file is deleted when its owner has been collected, or else when the JVM exits.
 *
 * <p>All these files lie in one locked folder, which exists only while it holds any. If the process
 * is killed, the lock goes with it, and the next process deletes the folder.
 */
final class TemporaryCopy extends PhantomReference<Object> {
  private static final ReferenceQueue<Object> UNREACHABLE = new ReferenceQueue<>();

  /** Its monitor guards all static fields. */
  private static final Set<TemporaryCopy> ALL = new HashSet<>();

  private static @Nullable Folder folder;
  private static long count;
  private static boolean jvmIsExiting;

  final File file;

  private TemporaryCopy(Object owner, File file) {
    super(owner, UNREACHABLE);
    this.file = file;
  }

  /** Reserves a file whose name ends with the given one. The caller then writes it. */
  static TemporaryCopy reserve(Object owner, String name) throws IOException {
    synchronized (ALL) {
      folder = folder == null ? new Folder() : folder;
      TemporaryCopy copy = new TemporaryCopy(owner, new File(folder.file, ++count + "-" + name));
      ALL.add(copy);
      if (jvmIsExiting) {
        folder.deleteOnExit();
      }
      return copy;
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
      file.delete();
      if (ALL.remove(this) && ALL.isEmpty() && folder != null) {
        folder.remove();
        folder = null;
      }
    }
  }

  /** The folder of this process, with the thread that looks after it and its shutdown hook. */
  private static final class Folder implements Runnable {
    private static final String PREFIX = "initcall-modules-";
    private static final String LOCK_FILE = "lock";

    /** Systems delete temporary files that are some days old, so ours are touched every hour. */
    private static final long TOUCH_MILLIS = 3_600_000;

    private final File file;
    private final FileChannel lock;
    private final Thread cleaner = new Thread(null, this, "initcall-module-copies", 0, false);
    private final Thread hook = new Thread(null, this, "initcall-module-copies-exit", 0, false);

    Folder() throws IOException {
      // Several applications in one JVM must know each other's folders, because closing any channel
      // of a file drops the lock that the process has on it.
      String unique = Long.toHexString(System.nanoTime());
      System.getProperties().putIfAbsent(Folder.class.getName(), unique);
      String ofThisJvm = PREFIX + System.getProperty(Folder.class.getName()) + "-";
      // Files.createTempDirectory would spend 30 ms on its random numbers.
      Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
      Path path = temporary.resolve(ofThisJvm + unique);
      file = path.toFile();
      hook.setContextClassLoader(null);
      try {
        // The hook comes first, so that an exit at any moment finds the folder.
        Runtime.getRuntime().addShutdownHook(hook);
      } catch (IllegalStateException exiting) {
        jvmIsExiting = true;
      }
      try {
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
          Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rwx------");
          Files.createDirectory(path, PosixFilePermissions.asFileAttribute(ownerOnly));
        } else {
          Files.createDirectory(path);
        }
        lock = new RandomAccessFile(new File(file, LOCK_FILE), "rw").getChannel();
      } catch (IOException e) {
        Runtime.getRuntime().removeShutdownHook(hook);
        throw e;
      }
      try {
        lock.lock();
        // Others leave a folder alone until its lock file has this byte.
        lock.write(ByteBuffer.allocate(1));
        for (File other : filesIn(temporary.toFile())) {
          if (other.getName().startsWith(PREFIX) && !other.getName().startsWith(ofThisJvm)) {
            deleteIfAbandoned(other.toPath());
          }
        }
      } catch (IOException e) {
        // This file system has no locks, so nobody can tell which folders are abandoned.
      }
      cleaner.setContextClassLoader(null);
      cleaner.setDaemon(true);
      cleaner.start();
    }

    /** Both threads run this, because a lambda would slow down the first load of a module. */
    @Override
    public void run() {
      if (Thread.currentThread().equals(hook)) {
        deleteOnExit();
        return;
      }
      try {
        while (true) {
          if (UNREACHABLE.remove(TOUCH_MILLIS) instanceof TemporaryCopy copy) {
            copy.leaveJdkCache();
            copy.delete();
          } else {
            filesIn(file).forEach(each -> each.setLastModified(System.currentTimeMillis()));
          }
        }
      } catch (InterruptedException e) {
        // The folder has been removed.
      }
    }

    /** The JDK deletes these files after all shutdown hooks, so exit calls can still use them. */
    void deleteOnExit() {
      synchronized (ALL) {
        jvmIsExiting = true;
        file.deleteOnExit();
        new File(file, LOCK_FILE).deleteOnExit();
        for (TemporaryCopy copy : ALL) {
          copy.file.deleteOnExit();
        }
      }
    }

    void remove() {
      cleaner.interrupt();
      try {
        lock.close();
        deleteWhole(file);
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IOException | IllegalStateException e) {
        // The hook stays, and deletes what is left.
      }
    }

    private void deleteIfAbandoned(Path other) {
      try {
        if (Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(file.toPath()))
            && isUnlocked(other.resolve(LOCK_FILE))) {
          deleteWhole(other.toFile());
        }
      } catch (IOException | RuntimeException e) {
        // The folder is not ours to delete, or another process is deleting it.
      }
    }

    private static boolean isUnlocked(Path lockFile) throws IOException {
      try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.WRITE)) {
        return channel.size() > 0 && channel.tryLock() != null;
      }
    }

    private static void deleteWhole(File folder) {
      filesIn(folder).forEach(File::delete);
      folder.delete();
    }

    private static List<File> filesIn(File folder) {
      return List.of(Objects.requireNonNullElse(folder.listFiles(), new File[0]));
    }
  }
}
