package dev.initcall.tool.index;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.format.Row;
import dev.initcall.tool.inspect.ClassPath;
import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tables of compiled classes, for the command and the build plugins.
 *
 * @param folders the class folders of one jar
 * @param libraries the class path that they were compiled with
 * @param output where the tables go; all earlier tables there are replaced, also those from javac
 * @param config the value of the processor's option {@link #CONFIG}, or null without it
 * @param indexed the value of the processor's option {@link #INDEX}, or null without it
 */
public record IndexJob(
    List<File> folders,
    List<File> libraries,
    File output,
    @Nullable String config,
    @Nullable String indexed)
    implements Job {
  /** The compiler argument that names the processor's configuration starts with this. */
  public static final String CONFIG = "-Ainitcall.config=";

  /** The compiler argument that names the annotations with class lists starts with this. */
  public static final String INDEX = "-Ainitcall.index=";

  /** Returns an option's value among a compiler's arguments, or null. The last one wins. */
  public static @Nullable String valueOf(String option, List<?> arguments) {
    return arguments.stream()
        .map(String::valueOf)
        .filter(argument -> argument.startsWith(option))
        .reduce((first, last) -> last)
        .map(argument -> argument.substring(option.length()))
        .orElse(null);
  }

  /** If there is an error, nothing is written. */
  @Override
  public Verdict run(Consumer<String> log) throws IOException {
    return index(indexed, List.of());
  }

  /**
   * Indexes for a caller who may have forgotten an option that the earlier tables were written
   * with. Their class lists are then kept, and a missing configuration is an error.
   */
  public Verdict runAgain() throws IOException {
    List<Row> earlier;
    try (URLClassLoader loader = ClassPath.open(List.of(output.toPath()))) {
      earlier =
          Discovery.of(loader).tables().stream().flatMap(table -> table.rows().stream()).toList();
    }
    List<String> lists = earlier.stream().filter(Row::isIndexed).map(Row::section).toList();
    String earlierIndexed = lists.isEmpty() ? null : String.join(",", new TreeSet<>(lists));
    return index(indexed != null ? indexed : earlierIndexed, config == null ? earlier : List.of());
  }

  private Verdict index(@Nullable String lists, List<Row> mustBeUnconfigured) throws IOException {
    List<String> options = new ArrayList<>();
    Optional.ofNullable(config).ifPresent(file -> options.add(CONFIG + file));
    Optional.ofNullable(lists).ifPresent(names -> options.add(INDEX + names));
    List<String> annotations =
        lists == null ? List.of() : List.of(lists.strip().split("\\s*,\\s*", -1));
    List<Path> classPath = classPath();
    try (URLClassLoader loader = ClassPath.open(classPath)) {
      CompiledClasses classes = new CompiledClasses(loader, annotations, folders);
      classes.requireUnconfigured(mustBeUnconfigured);
      requireJdk(classes.release);
      Verdict verdict = classes.verdict;
      if (verdict.passed()) {
        verdict.errors().addAll(TableCompiler.write(classes, classPath, options, output.toPath()));
      }
      return verdict;
    }
  }

  private List<Path> classPath() throws IOException {
    for (File folder : folders) {
      if (!folder.isDirectory()) {
        throw ToolMessage.NO_CLASS_FOLDER.refusal(folder);
      }
    }
    return ClassPath.expand(Stream.concat(folders.stream(), libraries.stream()).toList());
  }

  private static void requireJdk(int release) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()
        || release > Runtime.version().feature()) {
      throw ToolMessage.NEEDS_JDK.refusal(Math.max(release, 17), System.getProperty("java.home"));
    }
  }
}
