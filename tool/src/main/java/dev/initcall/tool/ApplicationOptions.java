package dev.initcall.tool;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.message.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
  List<Path> configFiles = new ArrayList<>();

  @Option(names = "--order", paramLabel = "FILE", description = "The link order, one name a line.")
  @Nullable Path orderFile;

  @Option(
      names = "--scan",
      split = ",",
      paramLabel = "PACKAGE",
      description = "Packages that were compiled without the processor.")
  List<String> scanned = new ArrayList<>();

  Application open() throws BadInputException, IOException {
    for (String name : scanned) {
      if (!Names.isQualifiedName(name)) {
        throw new BadInputException("--scan: \"" + name + "\" is not a package name; correct it");
      }
    }
    Map<String, String> config = new HashMap<>();
    for (Path file : configFiles) {
      config.putAll(ConfigFile.read(file));
    }
    List<String> order = orderFile == null ? List.of() : LinkOrderFile.read(orderFile);
    return new Application(this, ClassPath.expand(classPath), config, order);
  }
}
