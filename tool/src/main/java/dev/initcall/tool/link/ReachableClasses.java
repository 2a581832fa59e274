package dev.initcall.tool.link;

import dev.initcall.Registry;
import dev.initcall.internal.scan.Scan;
import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.ScanResult;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Chooses what to archive, since no training run may start the application to find out. */
public final class ReachableClasses {
  private ReachableClasses() {}

  /** The main class, the entries that are switched on, and all that their class files name. */
  public static List<String> from(String mainClass, Image image, ClassLoader loader) {
    Set<String> roots =
        new HashSet<>(List.of(mainClass.replace('$', '.'), Registry.class.getName()));
    image.entries().stream()
        .filter(Entry::isPresent)
        .forEach(entry -> roots.add(entry.row().owner().replace('$', '.')));
    try (ScanResult scan =
        new ClassGraph()
            .overrideClassLoaders(loader)
            .enableInterClassDependencies()
            // A plain start loads neither, and the JVM may load all that an archive has.
            .rejectPackages(
                ClassGraph.class.getPackageName(), "nonapi", Scan.class.getPackageName())
            .scan()) {
      Deque<ClassInfo> pending = new ArrayDeque<>();
      for (ClassInfo type : scan.getAllClasses()) {
        if (roots.contains(type.getName().replace('$', '.'))) {
          pending.add(type);
        }
      }
      SortedSet<String> reached = new TreeSet<>();
      while (!pending.isEmpty()) {
        ClassInfo type = pending.remove();
        if (!type.isExternalClass() && reached.add(type.getName())) {
          pending.addAll(type.getClassDependencies());
          pending.addAll(type.getInnerClasses());
        }
      }
      return List.copyOf(reached);
    }
  }
}
