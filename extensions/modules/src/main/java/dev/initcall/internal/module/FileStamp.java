package dev.initcall.internal.module;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** The attributes of a file that change when it is written or another file takes its name. */
record FileStamp(long size, FileTime modified, @Nullable Object identity) {
  static final FileStamp MISSING = new FileStamp(-1, FileTime.fromMillis(0), null);

  static FileStamp of(Path file) {
    try {
      BasicFileAttributes read = Files.readAttributes(file, BasicFileAttributes.class);
      return new FileStamp(read.size(), read.lastModifiedTime(), read.fileKey());
    } catch (IOException e) {
      return MISSING;
    }
  }
}
