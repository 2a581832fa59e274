package dev.initcall.tool;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.ClassPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
  List<Path> configFiles = new ArrayList<>();

  @Option(names = "--order", paramLabel = "FILE", description = "The link order, one name a line.")
  @Nullable Path orderFile;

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
  List<Path> modules = new ArrayList<>();

  @Option(
      names = "--share",
      split = ",",
      paramLabel = "PACKAGE",
      description = "Packages that even isolated modules take from the host.")
  List<String> shared = new ArrayList<>();

  Application open() throws BadInputException, IOException {
    List<Path> elements = ClassPath.parse(String.join(File.pathSeparator, classPath));
    return Application.open(
        new ApplicationSpec(
            elements, configFiles, orderFile, scanned, provided, services, modules, shared));
  }
}
