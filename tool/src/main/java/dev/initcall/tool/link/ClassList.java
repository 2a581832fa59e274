package dev.initcall.tool.link;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Completes the list of classes from which a JVM makes an archive. */
final class ClassList {
  /** This many archived classes save more time than a warning costs without the JDK's classes. */
  private static final int LARGE = 800;

  private ClassList() {}

  /** Adds the application's classes to the list that the JVM of the {@link Rehearsal} wrote. */
  static void complete(Path list, ReachableClasses classes) throws IOException {
    List<String> rehearsed = read(list);
    Set<String> lines = new LinkedHashSet<>();
    // Our archive replaces the JDK's own, so it needs the JDK's classes too. But an AOT cache loads
    // all its classes at every start, so a large application that uses none goes without them.
    boolean goesWithout =
        ClassArchive.IS_AOT
            && classes.names().size() >= LARGE
            && classes.onlyBoots()
            && Set.copyOf(rehearsed).containsAll(listed(classes.ofTheJdk()));
    Path defaults = ClassArchive.JAVA_HOME.resolve("lib/classlist");
    if (Files.exists(defaults) && !goesWithout) {
      lines.addAll(read(defaults));
    }
    lines.addAll(rehearsed);
    lines.removeIf(line -> line.contains(Rehearsal.NAME.replace('.', '/')));
    lines.addAll(listed(classes.names()));
    Files.write(list, lines);
  }

  /** Spells names as the list does. It cannot hold a name with a space, which Kotlin allows. */
  private static List<String> listed(Set<String> names) {
    return names.stream()
        .filter(name -> name.matches("[^@#\\s]\\S*"))
        .map(name -> name.replace('.', '/'))
        .toList();
  }

  /** Drops the numbers that newer JDKs give the classes, since those of two lists would clash. */
  private static List<String> read(Path list) throws IOException {
    return Files.readAllLines(list).stream()
        .map(line -> line.replaceFirst(" id: \\d+$", ""))
        .toList();
  }
}
