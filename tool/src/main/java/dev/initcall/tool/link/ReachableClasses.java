package dev.initcall.tool.link;

import dev.initcall.Kernel;
import dev.initcall.Modules;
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
            // A JVM may load every class of its archive at every start.
            .rejectPackages(ClassGraph.class.getPackageName(), "nonapi")
            .rejectPackages(CoreAdapter.RARE_PACKAGES.toArray(new String[0]))
            .scan()) {
      Deque<ClassInfo> pending = new ArrayDeque<>(scan.getAllClasses());
      pending.removeIf(type -> !roots.contains(type.getName().replace('$', '.')));
      SortedSet<String> reached = new TreeSet<>();
      while (!pending.isEmpty()) {
        ClassInfo type = pending.remove();
        if (!type.isExternalClass() && reached.add(type.getName())) {
          for (ClassInfo used : type.getClassDependencies()) {
            if (!isOfferOfModules(type, used)) {
              pending.add(used);
            }
          }
          pending.addAll(type.getInnerClasses());
        }
      }
      return List.copyOf(reached);
    }
  }

  /** Every kernel offers modules, but their classes are needed only if the program asks. */
  private static boolean isOfferOfModules(ClassInfo user, ClassInfo used) {
    return user.getName().equals(Kernel.class.getName())
        && (used.getName().equals(Modules.class.getName())
            || used.getPackageName().equals(CoreAdapter.MODULE_PACKAGE));
  }
}
