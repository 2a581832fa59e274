package dev.initcall.internal.module;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a file that change when it is written or another file takes its name.
 *
 * @param inodeTime the time of the last change of any kind, where the file system records it. A
 *     copy that keeps the file's size and modification time changes only this.
 */
record FileStamp(long size, FileTime modified, @Nullable Object identity, Object inodeTime) {
  private static final FileStamp MISSING = new FileStamp(-1, FileTime.fromMillis(0), null, "");

  /** A folder is read as it is at the time, so a change inside it is no change of the module. */
  private static final FileStamp FOLDER = new FileStamp(-2, FileTime.fromMillis(0), null, "");

  static FileStamp of(Path file) {
    try {
      BasicFileAttributes read = Files.readAttributes(file, BasicFileAttributes.class);
      boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
      Object inodeTime = isUnix ? Files.getAttribute(file, "unix:ctime") : "";
      return read.isDirectory()
          ? FOLDER
          : new FileStamp(read.size(), read.lastModifiedTime(), read.fileKey(), inodeTime);
    } catch (IOException e) {
      return MISSING;
    }
  }
}
