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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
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

  private final URLClassLoader loader;
  private final Set<String> reached = new TreeSet<>();
  private final Set<String> ofTheJdk;
  private boolean onlyBoots = true;

  private ReachableClasses(String mainClass, CoreAdapter core, URLClassLoader loader) {
    this.loader = loader;
    ofTheJdk = follow(Stream.concat(Stream.of(mainClass), core.entryClasses()).toList(), IS_CORE);
    List<String> api = ofTheJdk.stream().filter(IS_CORE).toList();
    ofTheJdk.removeIf(name -> loader.getParent().getResource(fileOf(name)) == null);
    onlyBoots = core.isPlainBoot() && BOOT_API.containsAll(api);
    follow(Stream.concat(BOOT_API.stream(), api.stream()).toList(), name -> false);
  }

  /** Finds the main class, the entries' classes, core, and every class that those refer to. */
  public static ReachableClasses from(String mainClass, CoreAdapter core, URLClassLoader loader) {
    return new ReachableClasses(mainClass, core, loader);
  }

  /** Returns the binary names of the classes on the class path. */
  public Set<String> names() {
    return reached;
  }

  /** Returns the classes of the JDK that the application refers to. */
  Set<String> ofTheJdk() {
    return ofTheJdk;
  }

  /** Returns whether the application asks no more of core than the {@link Rehearsal} does. */
  boolean onlyBoots() {
    return onlyBoots;
  }

  /** Adds what the roots lead to. Returns the names that it left out or did not find. */
  private Set<String> follow(Collection<String> roots, Predicate<String> leftOut) {
    Set<String> others = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(roots);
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
