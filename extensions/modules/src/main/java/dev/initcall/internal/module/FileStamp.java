package dev.initcall.internal.module;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells whether files have been written, or other files have taken their names. */
final class FileStamp {
  private FileStamp() {}

  /** Returns a value that is equal to an earlier one for as long as the file stays as it is. */
  static Object of(Path file) {
    // A copy that keeps the file's size and modification time changes only the ctime.
    boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    String attributes = (isUnix ? "unix:ctime," : "") + "size,lastModifiedTime,fileKey";
    try {
      // A folder is read as it is at the time, so a change inside it is no change of the module.
      return Files.isDirectory(file) ? "folder" : Files.readAttributes(file, attributes);
    } catch (IOException e) {
      return "missing";
    }
  }

  /** Returns the present stamps of some files. */
  static Map<Path, Object> ofAll(Set<Path> files) {
    return files.stream().collect(Collectors.toMap(file -> file, FileStamp::of));
  }
}
