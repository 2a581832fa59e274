package dev.initcall.internal.module;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;

/** Marks a folder of copies as in use, so that those of killed processes can be told from it. */
final class FolderLock {
  private static final String NAME = "lock";

  final File file;
  private final FileChannel channel;

  /** Locks the folder, and deletes the unlocked ones beside it whose names have the prefix. */
  FolderLock(File folder, String prefix) throws IOException {
    file = new File(folder, NAME);
    file.deleteOnExit();
    channel = new RandomAccessFile(file, "rw").getChannel();
    String[] names = folder.getParentFile().list();
    try {
      channel.lock();
    } catch (IOException e) {
      return; // This file system has no locks, so no folder on it is known to be abandoned.
    }
    for (String name : names == null ? new String[0] : names) {
      if (name.startsWith(prefix) && !name.equals(folder.getName())) {
        deleteIfAbandoned(new File(folder.getParentFile(), name), folder);
      }
    }
  }

  void release() {
    try {
      channel.close();
    } catch (IOException e) {
      // The lock ends with the process anyway.
    }
    file.delete();
  }

  private static void deleteIfAbandoned(File other, File own) {
    // Skip a newer folder. It may be this JVM's, whose lock would be lost by opening it again.
    if (other.lastModified() >= jvmStartMillis() || Files.isSymbolicLink(other.toPath())) {
      return;
    }
    try (FileChannel lock =
        FileChannel.open(other.toPath().resolve(NAME), StandardOpenOption.WRITE)) {
      if (Files.getOwner(other.toPath()).equals(Files.getOwner(own.toPath()))
          && lock.tryLock() != null) {
        for (File copy : Objects.requireNonNull(other.listFiles())) {
          copy.delete();
        }
        other.delete();
      }
    } catch (IOException | RuntimeException e) {
      // The folder is another user's, or another process is deleting it.
    }
  }

  /** Without {@code java.management}, the result may be up to a second early. */
  private static long jvmStartMillis() {
    return ModuleLayer.boot().findModule("java.management").isPresent()
        ? ManagementFactory.getRuntimeMXBean().getStartTime()
        : ProcessHandle.current().info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
  }
}
