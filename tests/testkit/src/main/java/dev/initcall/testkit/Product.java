package dev.initcall.testkit;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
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

  /** What an application needs to run. */
  public static List<Path> runtime() {
    return List.of(annotations(), core(), classGraph());
  }

  /** The shaded jar alone, or the processor's classes with what shading would add. */
  public static List<Path> processor() {
    Path processor = holderOf("dev.initcall.processor.InitCallProcessor");
    return Files.isDirectory(processor) ? List.of(processor, core()) : List.of(processor);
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
