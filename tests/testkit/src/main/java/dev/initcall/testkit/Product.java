package dev.initcall.testkit;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The jars under test, or their class folders if the build has not packaged them yet. */
public final class Product {
  private Product() {}

  public static Path annotations() {
    return holderOf("dev.initcall.annotations.InitCall");
  }

  public static Path core() {
    return holderOf("dev.initcall.Kernel");
  }

  public static Path classGraph() {
    return holderOf("io.github.classgraph.ClassGraph");
  }

  public static Path scan() {
    return holderOf("dev.initcall.internal.check.ScanArtifact");
  }

  public static Path modules() {
    return holderOf("dev.initcall.internal.module.ModulesArtifact");
  }

  /** What an application gets from a dependency on core alone. */
  public static List<Path> plainRuntime() {
    return List.of(annotations(), core());
  }

  /** What an application needs for every feature. */
  public static List<Path> runtime() {
    List<Path> runtime = new ArrayList<>(List.of(annotations(), core(), scan(), modules()));
    if (Files.isDirectory(scan())) {
      runtime.addAll(List.of(rules(), classGraph())); // Shading has not added these yet.
    }
    return List.copyOf(runtime);
  }

  /** The shaded jar alone, or the processor's classes with what shading would add. */
  public static List<Path> processor() {
    Path processor = holderOf("dev.initcall.processor.InitCallProcessor");
    return Files.isDirectory(processor) ? List.of(processor, core(), rules()) : List.of(processor);
  }

  private static Path rules() {
    return holderOf("dev.initcall.internal.rules.Rules");
  }

  /** The jar or folder on the test's class path that has a class. */
  public static Path holderOf(String className) {
    try {
      Class<?> type = Class.forName(className, false, Product.class.getClassLoader());
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (ClassNotFoundException | URISyntaxException e) {
      throw new IllegalStateException("add the module with " + className + " to the tests", e);
    }
  }

  /** Joins paths as {@code -cp} wants them. */
  public static String searchPath(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
