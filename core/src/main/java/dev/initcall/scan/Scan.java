package dev.initcall.scan;

import dev.initcall.table.Discovery;
import dev.initcall.table.Row;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.ScanResult;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The entries in the class files that a loader can see. Reading them initialises no class. */
public final class Scan {
  private final ClassLoader loader;
  private final List<Row> rows = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();
  private final Set<String> understood = new HashSet<>();
  private final List<String> warnings = new ArrayList<>();

  /** A misuse that the processor would have refused, in the class with this canonical name. */
  public record Fault(String owner, String message) {}

  private Scan(ClassLoader loader) {
    this.loader = loader;
  }

  /** Scans packages with their subpackages, or everything if none is named. */
  public static Scan of(ClassLoader loader, List<String> packages) {
    Scan scan = new Scan(loader);
    try (ScanResult result = classGraph(loader, packages).scan()) {
      List<ClassInfo> classes = scan.read(result, type -> true);
      for (String name : packages) {
        if (classes.stream().noneMatch(type -> type.getName().startsWith(name + "."))) {
          scan.warnings.add(
              "scan names the package "
                  + name
                  + ", which has no class; correct the name, or add its jar");
        }
      }
    }
    return scan;
  }

  /** Scans the packages in one jar, whose macros may be anywhere. */
  public static Scan ofJar(ClassLoader loader, List<String> packages, Path jar) throws IOException {
    Scan scan = new Scan(loader);
    File wanted = jar.toRealPath().toFile();
    try (ScanResult result = classGraph(loader, packages).scan()) {
      scan.read(result, type -> wanted.equals(type.getClasspathElementFile()));
    }
    return scan;
  }

  public List<Row> rows() {
    return rows;
  }

  public List<Fault> faults() {
    return faults;
  }

  /** Adds to the tables' rows; an entry that both have is then taken from its table. */
  public void addTo(Discovery found, Predicate<String> selected) {
    found.rows().addAll(rows);
    found.warnings().addAll(warnings);
    for (Fault fault : faults) {
      if (selected.test(fault.owner())) {
        found.problems().add(fault.message());
      }
    }
  }

  /** Whether a class was read with all of its annotations, any of which may be a macro. */
  public boolean understood(String owner) {
    return understood.contains(owner);
  }

  private List<ClassInfo> read(ScanResult result, Predicate<ClassInfo> wanted) {
    List<ClassInfo> classes =
        result.getAllClasses().stream()
            .filter(type -> !type.isExternalClass() && wanted.test(type))
            .toList();
    Types types = new Types(result, loader);
    for (ClassInfo type : classes) {
      ClassReader reader = new ClassReader(type, types);
      rows.addAll(reader.read());
      faults.addAll(reader.faults());
      if (reader.understoodAll()) {
        understood.add(Types.canonicalName(type));
      }
    }
    return classes;
  }

  private static ClassGraph classGraph(ClassLoader loader, List<String> packages) {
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
        .acceptPackages(packages.toArray(new String[0]))
        .enableAllInfo()
        .enableExternalClasses();
  }
}
