package dev.initcall.tool.link;

import dev.initcall.Registry;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.tool.inspect.Application;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the classes to archive by reading class files, since linking must not run them. */
final class ReachableClasses {
  private static final Predicate<String> IS_CORE =
      Pattern.compile("dev\\.initcall\\.([^.]+|internal\\..+)").asMatchPredicate();

  /** From this many classes on, an archive pays even if the JDK's classes are left out of it. */
  private static final int LARGE = 800;

  /** The binary names of the classes on the class path. */
  final Set<String> reached = new TreeSet<>();

  private final URLClassLoader loader;

  /** The JDK's classes that the application's own code names. */
  private final Set<String> usedJdkClasses = new HashSet<>();

  /** Whether nothing is scanned, and all entries are initcalls with only a level. */
  private final boolean hasOnlyPlainInitcalls;

  /** Finds the main class, the entries' classes, core, and every class that those refer to. */
  ReachableClasses(String mainClass, Application application) {
    loader = application.loader;
    Image image = application.host.image();
    hasOnlyPlainInitcalls =
        application.host.settings().scan().isEmpty()
            && image.sectionNames().isEmpty()
            && image.initcalls().stream().noneMatch(call -> call.row().hasAttributes());
    Deque<String> pending = new ArrayDeque<>(List.of(mainClass, Registry.class.getName()));
    image.entries().stream()
        .filter(Entry::isPresent)
        .forEach(entry -> pending.addAll(Names.binaryNames(entry.row().owner())));
    Set<String> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      String name = pending.remove();
      if (seen.add(name) && loader.findResource(fileOf(name)) != null) {
        List<String> named = namesIn(name);
        reached.add(name);
        pending.addAll(named);
        usedJdkClasses.addAll(IS_CORE.test(name) ? List.of() : named);
      }
    }
    usedJdkClasses.removeIf(
        name -> reached.contains(name) || loader.getParent().getResource(fileOf(name)) == null);
  }

  /** Adds these classes to the list that the JVM of the {@link Rehearsal} wrote. */
  void addTo(Path list) throws IOException {
    List<String> rehearsed = read(list);
    Set<String> lines = new LinkedHashSet<>();
    // Our archive replaces the JDK's own, so it needs the JDK's classes too. But an AOT cache loads
    // all its classes at every start, so a large application that uses none goes without them.
    boolean omitsJdkClasses =
        ClassArchive.IS_AOT
            && reached.size() >= LARGE
            && hasOnlyPlainInitcalls
            && Set.copyOf(rehearsed).containsAll(listed(usedJdkClasses));
    Path defaults = ClassArchive.JAVA_HOME.resolve("lib/classlist");
    if (Files.exists(defaults) && !omitsJdkClasses) {
      lines.addAll(read(defaults));
    }
    lines.addAll(rehearsed);
    lines.removeIf(line -> line.contains(Rehearsal.NAME.replace('.', '/')));
    lines.addAll(listed(reached));
    Files.write(list, lines);
  }

  /** Spells names for the class list, without those that it cannot hold, as with a space. */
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

  /** Returns the classes that the constant pool of a class names (JVMS, section 4.4). */
  private List<String> namesIn(String name) {
    try (InputStream file = loader.getResourceAsStream(fileOf(name))) {
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(file.readAllBytes()));
      in.skipNBytes(8); // The magic number and the version come first.
      String[] texts = new String[in.readUnsignedShort()];
      List<Integer> classes = new ArrayList<>();
      for (int i = 1; i < texts.length; i++) {
        switch (in.readUnsignedByte()) {
          case 1 -> texts[i] = in.readUTF(); // CONSTANT_Utf8
          case 7 -> classes.add(in.readUnsignedShort()); // CONSTANT_Class
          case 8, 16, 19, 20 -> in.skipNBytes(2);
          case 15 -> in.skipNBytes(3);
          case 5, 6 -> { // A long or a double takes two places.
            in.skipNBytes(8);
            i++;
          }
          default -> in.skipNBytes(4);
        }
      }
      // Core loads its extensions by name, so a string that names a class of core counts too.
      Stream<String> byName = Stream.of(texts).filter(text -> text != null && IS_CORE.test(text));
      return Stream.concat(classes.stream().map(i -> texts[i].replace('/', '.')), byName).toList();
    } catch (IOException | RuntimeException damaged) {
      return List.of(); // The JVM reports a damaged class when the application uses it.
    }
  }

  private static String fileOf(String name) {
    return name.replace('.', '/') + ".class";
  }
}
