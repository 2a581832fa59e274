package dev.initcall.internal.scan;

import io.github.classgraph.ClassGraph;
import java.util.ArrayList;
import java.util.List;

/** Decides which jars, folders and modules a scan sees. */
final class ClassPathView {
  private ClassPathView() {}

  /** Returns a search of the packages with their subpackages, or of everything if none is named. */
  static ClassGraph of(ClassLoader loader, List<String> packages) {
    // ClassGraph reads the class path and module path only if their loader is itself among these.
    List<ClassLoader> chain = new ArrayList<>();
    for (ClassLoader each = loader;
        each != null && !each.equals(ClassLoader.getPlatformClassLoader());
        each = each.getParent()) {
      chain.add(0, each);
    }
    return new ClassGraph()
        .overrideClassLoaders(
            chain.isEmpty() ? new ClassLoader[] {loader} : chain.toArray(new ClassLoader[0]))
        .acceptPaths(packages.stream().map(name -> name.replace('.', '/')).toArray(String[]::new));
  }
}
