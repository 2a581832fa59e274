package dev.initcall.tool.link;

import static java.util.stream.Collectors.joining;

import dev.initcall.tool.inspect.CoreAdapter;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Completes the list from which a JVM makes an archive, since the rehearsal ran no entry. */
final class ClassList {
  private ClassList() {}

  /** Adds the classes of the JDK's own archive, which ours replaces, so that lambdas stay fast. */
  static void addDefaultClasses(Path list) throws IOException {
    Path defaults = Archive.JAVA_HOME.resolve("lib/classlist");
    Set<String> lines = new LinkedHashSet<>();
    for (Path file : Files.exists(defaults) ? List.of(defaults, list) : List.of(list)) {
      Files.readAllLines(file).forEach(line -> lines.add(withoutNumber(line)));
    }
    Files.write(list, lines);
  }

  /**
   * Has the JVM resolve every reference in the application's classes ahead of time. By itself it
   * lists only those that the rehearsal used, in lines of the same form.
   */
  static void addReferences(Path list, Path launcher) throws IOException {
    List<String> listed = Files.readAllLines(list);
    List<String> lines = new ArrayList<>(listed);
    try (URLClassLoader jars = new URLClassLoader(new URL[] {launcher.toUri().toURL()}, null)) {
      for (String line : listed) {
        String name = withoutNumber(line);
        if (!name.contains(" ") && jars.findResource(name + ".class") != null) {
          try (InputStream in = jars.getResourceAsStream(name + ".class")) {
            List<Integer> references = CoreAdapter.referencesIn(in.readAllBytes());
            lines.add(
                references.stream().map(String::valueOf).collect(joining(" ", "@cp " + name + " ", "")));
          }
        }
      }
    }
    Files.write(list, lines);
  }

  /** Later JDKs number the classes, and each file counts from the start. */
  private static String withoutNumber(String line) {
    return line.replaceFirst(" id: \\d+$", "");
  }
}
