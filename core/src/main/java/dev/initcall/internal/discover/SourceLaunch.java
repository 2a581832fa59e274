package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.initcall.annotations.InitCall;
import dev.initcall.internal.message.FindMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Warns if a program that was started as {@code java Script.java} names our annotations. That
 * launcher runs no processor and shows its classes to nobody, so only the source text can tell.
 */
final class SourceLaunch {
  static final String PROPERTY = "jdk.launcher.sourcefile";

  private SourceLaunch() {}

  static void warn(String source, List<String> warnings) {
    String annotations = InitCall.class.getPackageName();
    Path file = Path.of(source);
    try {
      // A pipe such as /dev/stdin was read by the launcher, and a second read could block.
      if (Files.isRegularFile(file) && Files.readString(file, ISO_8859_1).contains(annotations)) {
        warnings.add(FindMessage.SOURCE_LAUNCH.format(source, annotations));
      }
    } catch (IOException e) {
      warnings.add(FindMessage.CANNOT_SEARCH.format(source, e));
    }
  }
}
