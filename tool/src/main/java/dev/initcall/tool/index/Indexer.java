package dev.initcall.tool.index;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.ClassPath;
import dev.initcall.tool.inspect.Verdict;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tables of compiled classes, for the command and the build plugins.
 *
 * @param folders the class folders of one jar
 * @param libraries the class path that they were compiled with
 * @param output where the tables go; all earlier tables there are replaced, also those from javac
 */
public record Indexer(List<Path> folders, List<Path> libraries, Path output) {
  /** The compiler argument that names the processor's configuration starts with this. */
  public static final String CONFIG = "-Ainitcall.config=";

  /** The compiler argument that names the annotations with class lists starts with this. */
  public static final String INDEX = "-Ainitcall.index=";

  /** Returns the value of an option among a compiler's arguments. As in javac, the last wins. */
  public static @Nullable String valueOf(String option, List<?> arguments) {
    return arguments.stream()
        .map(String::valueOf)
        .filter(argument -> argument.startsWith(option))
        .reduce((first, last) -> last)
        .map(argument -> argument.substring(option.length()))
        .orElse(null);
  }

  /** Takes the values of the processor's two options. If there is an error, nothing is written. */
  public Verdict index(@Nullable String config, @Nullable String indexed)
      throws BadInputException, IOException {
    return index(config, indexed, List.of());
  }

  /**
   * Indexes for a caller who may have forgotten an option that the earlier tables were written
   * with. Their class lists are then kept, and a missing configuration is an error.
   */
  public Verdict indexAgain(@Nullable String config, @Nullable String indexed)
      throws BadInputException, IOException {
    List<Row> earlier;
    try (URLClassLoader loader = ClassPath.open(classPath())) {
      earlier =
          Discovery.of(loader).tables().stream()
              .filter(table -> isInOutput(table.code().getClass()))
              .flatMap(table -> table.rows().stream())
              .toList();
    }
    List<String> lists = earlier.stream().filter(Row::isIndexed).map(Row::section).toList();
    return index(
        config,
        indexed != null || lists.isEmpty() ? indexed : String.join(",", new TreeSet<>(lists)),
        config == null ? earlier : List.of());
  }

  private Verdict index(@Nullable String config, @Nullable String indexed, List<Row> unconfigured)
      throws BadInputException, IOException {
    List<String> options = new ArrayList<>();
    Optional.ofNullable(config).ifPresent(file -> options.add(CONFIG + file));
    Optional.ofNullable(indexed).ifPresent(names -> options.add(INDEX + names));
    List<String> annotations =
        indexed == null ? List.of() : List.of(indexed.strip().split("\\s*,\\s*", -1));
    List<Path> classPath = classPath();
    try (URLClassLoader loader = ClassPath.open(classPath)) {
      CompiledClasses classes = new CompiledClasses(loader, annotations, folders);
      classes.requireUnconfigured(unconfigured);
      requireJdk(classes.release);
      if (classes.verdict.passed()) {
        classes.verdict.errors().addAll(TableCompiler.write(classes, classPath, options, output));
      }
      return classes.verdict;
    }
  }

  private boolean isInOutput(Class<?> table) {
    return Files.exists(output.resolve(table.getName().replace('.', '/') + ".class"));
  }

  private List<Path> classPath() throws BadInputException, IOException {
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new BadInputException(IndexMessage.NO_CLASS_FOLDER.format(folder));
      }
    }
    return ClassPath.expand(Stream.concat(folders.stream(), libraries.stream()).toList());
  }

  private static void requireJdk(int release) throws BadInputException {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()
        || release > Runtime.version().feature()) {
      throw new BadInputException(
          IndexMessage.NEEDS_JDK.format(Math.max(release, 17), System.getProperty("java.home")));
    }
  }
}
