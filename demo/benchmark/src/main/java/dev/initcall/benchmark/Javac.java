package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** A cold javac, into a new folder each time, that reports how many classes it wrote. */
final class Javac {
  static final String PEAK = "peak";

  private Javac() {}

  /** Takes the number of the project's own classes, and no processor if the path is empty. */
  static Contestant contestant(
      String name, Project project, int classes, List<Path> classPath, List<Path> processorPath)
      throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-cp", Product.searchPath(classPath)));
    arguments.addAll(
        processorPath.isEmpty()
            ? List.of("-proc:none")
            : List.of("-processorpath", Product.searchPath(processorPath)));
    Project.filesIn(project.sources()).forEach(file -> arguments.add(file.toString()));
    Path file = Files.write(project.sources().resolveSibling("arguments"), arguments);
    return Contestant.java(
        name,
        List.of(Product.holderOf(Javac.class.getName())),
        Integer.toString(classes),
        Javac.class.getName(),
        file.toString());
  }

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    Path output = Files.createTempDirectory(file.getParent(), "out");
    List<String> arguments = new ArrayList<>(List.of("-d", output.toString()));
    arguments.addAll(Files.readAllLines(file));
    int exitCode =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(System.err, System.err, arguments.toArray(new String[0]));
    try (Stream<Path> files = Files.walk(output)) {
      System.out.println(
          files
              .map(Path::toString)
              .filter(name -> name.endsWith(".class") && !name.contains("InitTable_"))
              .count());
    }
    long peak =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .mapToLong(pool -> pool.getPeakUsage().getUsed())
            .sum();
    System.out.println(PEAK + " " + peak);
    System.exit(exitCode);
  }
}
