package dev.initcall.tool;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.table.Jars;
import io.github.classgraph.ClassGraph;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads a class path as {@code java} does, but refuses what that would skip in silence. */
final class ClassPath {
  private ClassPath() {}

  /** Jars and folders, each once, with those that manifests name. */
  static List<Path> expand(List<String> options) throws BadInputException, IOException {
    Set<Path> elements = new LinkedHashSet<>();
    for (String element : String.join(File.pathSeparator, options).split(File.pathSeparator, -1)) {
      if (element.equals("*") || element.endsWith("/*") || element.endsWith(File.separator + "*")) {
        elements.addAll(Jars.in(Path.of(element.substring(0, element.length() - 1))));
      } else if (!element.isEmpty()) {
        elements.add(Path.of(element));
      }
    }
    if (elements.isEmpty()) {
      throw new BadInputException(
          "--class-path " + options + " has no jar; name the application's");
    }
    for (Path element : elements) {
      if (!Files.isDirectory(element)) {
        Jars.checkedUrl(element);
      }
    }
    return new ClassGraph()
            .overrideClasspath(elements.stream().map(Path::toAbsolutePath).toList())
            .getClasspathFiles()
            .stream()
            .map(File::toPath)
            .distinct()
            .toList();
  }
}
