package dev.initcall.tool;

import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.ClassPath;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads an application. */
final class ApplicationOptions {
  @Option(
      names = {"--class-path", "-cp"},
      required = true,
      paramLabel = "PATH",
      description = "Jars and folders, as for java; dir/* stands for the jars in dir.")
  List<String> classPath = new ArrayList<>();

  @Option(names = "--config", paramLabel = "FILE", description = "A .config file; later ones win.")
  List<File> configFiles = new ArrayList<>();

  @Option(names = "--order", paramLabel = "FILE", description = "The link order, one name a line.")
  @Nullable File orderFile;

  @Option(
      names = "--scan",
      split = ",",
      paramLabel = "PACKAGE",
      description = "Packages that were compiled without the processor.")
  List<String> scanned = new ArrayList<>();

  @Option(
      names = "--provide",
      paramLabel = "NAME[=TYPE]",
      description = "A symbol that the application gives to its kernel with provide.")
  List<String> provided = new ArrayList<>();

  @Option(
      names = "--services",
      split = ",",
      paramLabel = "TYPE",
      description = "Types whose ServiceLoader providers join their sections.")
  List<String> services = new ArrayList<>();

  @Option(
      names = "--module",
      paramLabel = "JAR",
      description =
          "A jar or class folder that the application loads as a module, or a folder of such jars.")
  List<File> modules = new ArrayList<>();

  @Option(
      names = "--share",
      split = ",",
      paramLabel = "PACKAGE",
      description = "Packages that even isolated modules take from the application.")
  List<String> shared = new ArrayList<>();

  ApplicationSpec spec() {
    List<File> elements = ClassPath.parse(classPath);
    return new ApplicationSpec(
        elements, configFiles, orderFile, scanned, provided, services, modules, shared, Map.of());
  }
}
