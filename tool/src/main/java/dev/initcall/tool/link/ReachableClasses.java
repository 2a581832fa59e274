package dev.initcall.tool.link;

import dev.initcall.Registry;
import dev.initcall.tool.inspect.CoreAdapter;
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

/** Chooses the classes to archive from class files, since linking must not run the application. */
public final class ReachableClasses {
  private ReachableClasses() {}

  /** Returns the main class, the entries' classes, and every class that those refer to. */
  public static List<String> from(String mainClass, List<String> entryClasses, ClassLoader loader) {
    Set<String> roots =
        new HashSet<>(List.of(mainClass.replace('$', '.'), Registry.class.getName()));
    entryClasses.forEach(name -> roots.add(name.replace('$', '.')));
    try (ScanResult scan =
        new ClassGraph()
            .overrideClassLoaders(loader)
            .enableInterClassDependencies()
            // A plain start does not scan, and a JVM may load every class of its archive.
            .rejectPackages(ClassGraph.class.getPackageName(), "nonapi", CoreAdapter.SCAN_PACKAGE)
            .scan()) {
      Deque<ClassInfo> pending = new ArrayDeque<>(scan.getAllClasses());
      pending.removeIf(type -> !roots.contains(type.getName().replace('$', '.')));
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
