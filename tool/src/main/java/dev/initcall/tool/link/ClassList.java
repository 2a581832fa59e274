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

  /** Takes the list that the rehearsal's JVM wrote. */
  static void complete(Path list, ReachableClasses classes, Path launcher) throws IOException {
    List<String> rehearsed = read(list);
    Set<String> lines = new LinkedHashSet<>();
    // Our archive replaces the JDK's own, which keeps lambdas and much else fast.
    Path defaults = ClassArchive.JAVA_HOME.resolve("lib/classlist");
    if (Files.exists(defaults) && !Set.copyOf(rehearsed).containsAll(listed(classes.ofTheJdk()))) {
      lines.addAll(read(defaults));
    }
    lines.addAll(rehearsed);
    // A JVM would read the launcher's long manifest for the sake of this class.
    lines.removeIf(line -> line.contains(Rehearsal.class.getName().replace('.', '/')));
    lines.addAll(listed(classes.names()));
    if (ClassArchive.IS_AOT) {
      lines.addAll(references(lines, launcher));
    }
    Files.write(list, lines);
  }

  /**
   * Returns lines that have the JVM resolve every reference in the application's classes ahead of
   * time. By itself it lists only those that the rehearsal used, in lines of the same form.
   */
  private static List<String> references(Set<String> listed, Path launcher) throws IOException {
    List<String> lines = new ArrayList<>();
    try (URLClassLoader jars = new URLClassLoader(new URL[] {launcher.toUri().toURL()}, null)) {
      for (String name : listed) {
        if (jars.findResource(name + ".class") != null) {
          try (InputStream in = jars.getResourceAsStream(name + ".class")) {
            lines.add(
                CoreAdapter.referencesIn(in.readAllBytes()).stream()
                    .map(String::valueOf)
                    .collect(joining(" ", "@cp " + name + " ", "")));
          }
        }
      }
    }
    return lines;
  }

  /** Spells names as a list does. It has no way to spell a space, which other languages allow. */
  private static List<String> listed(Set<String> names) {
    return names.stream()
        .filter(name -> name.matches("[^@#\\s]\\S*"))
        .map(name -> name.replace('.', '/'))
        .toList();
  }

  /** Later JDKs number the classes, and each file counts from the start. */
  private static List<String> read(Path list) throws IOException {
    return Files.readAllLines(list).stream()
        .map(line -> line.replaceFirst(" id: \\d+$", ""))
        .toList();
  }
}
