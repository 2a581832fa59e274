package dev.initcall.tool.link;

import dev.initcall.BootReport;
import dev.initcall.InitResult;
import dev.initcall.Outcome;
import dev.initcall.Registry;
import dev.initcall.tool.inspect.CoreAdapter;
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
public final class ReachableClasses {
  private static final Predicate<String> IS_CORE =
      Pattern.compile("dev\\.initcall\\.([^.]+|internal\\..+)").asMatchPredicate();

  /** The classes of core through which a program can do little more than boot. */
  private static final List<String> BOOT_API =
      Stream.of(Registry.class, BootReport.class, InitResult.class, Outcome.class)
          .map(Class::getName)
          .toList();

  /** This many archived classes save more time than a warning costs without the JDK's classes. */
  private static final int LARGE = 800;

  private final URLClassLoader loader;
  private final Set<String> reached = new TreeSet<>();
  private final Set<String> ofTheJdk = new HashSet<>();
  private boolean onlyBoots = true;

  private ReachableClasses(URLClassLoader loader) {
    this.loader = loader;
  }

  /** Finds the main class, the entries' classes, core, and every class that those refer to. */
  public static ReachableClasses from(String mainClass, CoreAdapter core, URLClassLoader loader) {
    ReachableClasses classes = new ReachableClasses(loader);
    Set<String> used =
        classes.follow(Stream.concat(Stream.of(mainClass), core.entryClasses()), IS_CORE);
    List<String> api = used.stream().filter(IS_CORE).toList();
    used.removeIf(name -> loader.getParent().getResource(fileOf(name)) == null);
    classes.ofTheJdk.addAll(used);
    classes.onlyBoots = core.isPlainBoot() && BOOT_API.containsAll(api);
    classes.follow(Stream.concat(BOOT_API.stream(), api.stream()), name -> false);
    return classes;
  }

  /** Returns the binary names of the classes on the class path. */
  public Set<String> names() {
    return reached;
  }

  /** Adds these classes to the list that the JVM of the {@link Rehearsal} wrote. */
  void addTo(Path list) throws IOException {
    List<String> rehearsed = read(list);
    Set<String> lines = new LinkedHashSet<>();
    // Our archive replaces the JDK's own, so it needs the JDK's classes too. But an AOT cache loads
    // all its classes at every start, so a large application that uses none goes without them.
    boolean goesWithout =
        ClassArchive.IS_AOT
            && reached.size() >= LARGE
            && onlyBoots
            && Set.copyOf(rehearsed).containsAll(listed(ofTheJdk));
    Path defaults = ClassArchive.JAVA_HOME.resolve("lib/classlist");
    if (Files.exists(defaults) && !goesWithout) {
      lines.addAll(read(defaults));
    }
    lines.addAll(rehearsed);
    lines.removeIf(line -> line.contains(Rehearsal.NAME.replace('.', '/')));
    lines.addAll(listed(reached));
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

  /** Adds what the roots lead to. Returns the names that it left out or did not find. */
  private Set<String> follow(Stream<String> roots, Predicate<String> leftOut) {
    Set<String> others = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(roots.toList());
    while (!pending.isEmpty()) {
      String name = pending.remove();
      if (!reached.contains(name)
          && others.add(name)
          && !leftOut.test(name)
          && loader.findResource(fileOf(name)) != null) {
        reached.add(name);
        pending.addAll(namesIn(name));
      }
    }
    others.removeAll(reached);
    return others;
  }

  /** Returns the classes that the constant pool of a class names (JVMS, section 4.4). */
  private List<String> namesIn(String name) {
    try (InputStream file = loader.getResourceAsStream(fileOf(name))) {
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(file.readAllBytes()));
      in.skipNBytes(8);
      String[] texts = new String[in.readUnsignedShort()];
      List<Integer> classes = new ArrayList<>();
      for (int i = 1; i < texts.length; i++) {
        switch (in.readUnsignedByte()) {
          case 1 -> texts[i] = in.readUTF();
          case 7 -> classes.add(in.readUnsignedShort());
          case 8, 16, 19, 20 -> in.skipNBytes(2);
          case 15 -> in.skipNBytes(3);
          case 5, 6 -> { // A long or a double takes two places.
            in.skipNBytes(8);
            i++;
          }
          default -> in.skipNBytes(4);
        }
      }
      // Core loads its extensions by name, and a program that only boots needs none of them.
      Stream<String> byName =
          Stream.of(texts).filter(t -> !onlyBoots && t != null && IS_CORE.test(t));
      return Stream.concat(classes.stream().map(i -> texts[i].replace('/', '.')), byName).toList();
    } catch (IOException | RuntimeException damaged) {
      return List.of(); // The JVM reports a damaged class when the application uses it.
    }
  }

  private static String fileOf(String name) {
    return name.replace('.', '/') + ".class";
  }
}
