package dev.initcall.internal.module;

import java.io.File;
import java.io.IOException;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One private file in the temporary directory. A module that has stopped may still load classes, so
 * the file is deleted when its owner has been collected, or else when the JVM exits. All these
 * files lie in one folder, which exists only while it holds any. If the process is killed, the next
 * one deletes that folder.
 */
final class TemporaryCopy extends PhantomReference<Object> {
  private static final ReferenceQueue<Object> UNREACHABLE = new ReferenceQueue<>();

  /** Its monitor guards all static fields. */
  private static final Set<TemporaryCopy> ALL = new HashSet<>();

  private static @Nullable Folder folder; // Null while there is no copy.
  private static long count;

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
      // The JDK does this after all shutdown hooks, so exit calls can still use the file.
      copy.file.deleteOnExit();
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
        folder.interrupt();
        folder.lock.release();
        folder.file.delete();
        folder = null;
      }
    }
  }

  /** The folder of this process, and the thread that looks after it. */
  private static final class Folder extends Thread {
    /** Systems delete temporary files that are some days old, so ours are touched every hour. */
    private static final long TOUCH_MILLIS = 3_600_000;

    private static final String PREFIX = "initcall-modules-";

    private final File file;
    private final FolderLock lock;

    Folder() throws IOException {
      super(null, null, "initcall-module-copies", 0, /* inheritThreadLocals= */ false);
      // Files.createTempDirectory would spend 30 ms on its random numbers.
      String name = PREFIX + Long.toHexString(System.nanoTime());
      file = new File(System.getProperty("java.io.tmpdir"), name).getAbsoluteFile();
      file.deleteOnExit();
      if (file.toPath().getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rwx------");
        Files.createDirectory(file.toPath(), PosixFilePermissions.asFileAttribute(ownerOnly));
      } else {
        Files.createDirectory(file.toPath());
      }
      lock = new FolderLock(file, PREFIX);
      setContextClassLoader(null);
      setDaemon(true);
      start();
    }

    @Override
    public void run() {
      try {
        while (true) {
          if (UNREACHABLE.remove(TOUCH_MILLIS) instanceof TemporaryCopy copy) {
            copy.leaveJdkCache();
            copy.delete();
          } else {
            synchronized (ALL) {
              ALL.forEach(each -> each.file.setLastModified(System.currentTimeMillis()));
              lock.file.setLastModified(System.currentTimeMillis());
            }
          }
        }
      } catch (InterruptedException e) {
        // The folder has been removed.
      }
    }
  }
}
