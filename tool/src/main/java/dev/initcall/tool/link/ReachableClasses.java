package dev.initcall.tool.link;

import dev.initcall.Registry;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.link.Entry;
import dev.initcall.tool.inspect.Application;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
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

  private ReachableClasses() {}

  /**
   * Returns the main class, the entries' classes, core, all that those refer to, and the tables.
   */
  static Set<String> of(String mainClass, Application application) {
    Deque<String> pending = new ArrayDeque<>(List.of(mainClass, Registry.class.getName()));
    application.host.image().entries().stream()
        .filter(Entry::isPresent)
        .forEach(entry -> pending.addAll(Names.binaryNames(entry.row().owner())));
    Set<String> seen = new HashSet<>();
    Set<String> reached = new TreeSet<>();
    while (!pending.isEmpty()) {
      String name = pending.remove();
      String file = name.replace('.', '/') + ".class";
      // Unlike getResource, findResource leaves out the JDK's classes.
      if (seen.add(name) && application.loader.findResource(file) != null) {
        reached.add(name);
        pending.addAll(namesIn(file, application.loader));
      }
    }
    // A table's references are not followed, since it also names the entries that are off.
    application
        .host
        .found()
        .tables()
        .forEach(each -> reached.add(each.code().getClass().getName()));
    return reached;
  }

  /** Returns the classes that the constant pool of a class names (JVMS, section 4.4). */
  private static List<String> namesIn(String path, ClassLoader loader) {
    try (InputStream file = loader.getResourceAsStream(path)) {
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
}
