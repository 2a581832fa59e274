package dev.initcall.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's project in a folder: sources, the classes compiled from them, and their jar. */
public final class Project {
  private static final String IMPORTS =
      " import dev.initcall.*; import dev.initcall.annotations.*; import java.util.*;";

  private final Path root;
  private final List<Path> dependencies = new ArrayList<>();
  private final List<String> options = new ArrayList<>();
  private Compiler compiler = Compiler.JAVAC;
  private boolean withProcessor = true;
  private @Nullable PreviousRelease previous;

  /** The jar is named after the folder, and lies beside it. */
  public Project(Path root) {
    this.root = root;
  }

  public Project compiler(Compiler chosen) {
    compiler = chosen;
    return this;
  }

  public Project dependsOn(Path... jars) {
    dependencies.addAll(List.of(jars));
    return this;
  }

  public Project options(String... compilerOptions) {
    options.addAll(List.of(compilerOptions));
    return this;
  }

  public Project withoutProcessor() {
    withProcessor = false;
    return this;
  }

  /** Compiles with javac, and with the processor and the libraries of an earlier release. */
  public Project builtWith(PreviousRelease release) {
    previous = release;
    return this;
  }

  /** Writes a class, after its package and imports of initcall and java.util, all on line 1. */
  public Project add(String className, String declaration) {
    int dot = className.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + className.substring(0, dot) + ";";
    return write(className.replace('.', '/') + ".java", header + IMPORTS + declaration);
  }

  /** Writes a source file as it is. */
  public Project write(String path, String text) {
    try {
      Path file = sources().resolve(path);
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path sources() {
    return root.resolve("src");
  }

  public Path classes() {
    return root.resolve("classes");
  }

  public Path generated() {
    return root.resolve("generated");
  }

  /** Compiles the named classes, or all, with the earlier output on the class path. */
  public Result compile(String... classNames) {
    try {
      List<Path> classPath = new ArrayList<>(List.of(Files.createDirectories(classes())));
      classPath.addAll(dependencies);
      classPath.addAll(previous == null ? Product.runtime() : previous.runtime());
      List<Path> processor = previous == null ? Product.processor() : List.of(previous.processor());
      List<String> arguments = new ArrayList<>(options);
      arguments.addAll(List.of("-d", classes().toString(), "-cp", Product.searchPath(classPath)));
      arguments.addAll(List.of("-s", Files.createDirectories(generated()).toString()));
      arguments.addAll(
          withProcessor
              ? List.of("-processorpath", Product.searchPath(processor))
              : List.of("-proc:none"));
      List<Path> files =
          classNames.length == 0
              ? filesIn(sources())
              : Stream.of(classNames)
                  .map(name -> sources().resolve(name.replace('.', '/') + ".java"))
                  .toList();
      files.forEach(file -> arguments.add(file.toString()));
      return previous == null ? compiler.run(arguments) : javacApart(arguments);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** In this JVM, today's processor on the class path would hide one on the processor path. */
  private static Result javacApart(List<String> arguments) {
    ProcessBuilder javac = new ProcessBuilder(Jvm.tool("javac"), "-encoding", "UTF-8");
    javac.command().addAll(arguments);
    return Jvm.execute(javac);
  }

  /** Compiles everything, which must succeed, and packs it. */
  public Path jar() {
    compile().succeeded();
    return pack();
  }

  /** Packs the classes as they are. */
  public Path pack() {
    return pack(classes(), root.resolveSibling(root.getFileName() + ".jar"));
  }

  /** Packs any folder, with further options of the jar tool. */
  public static Path pack(Path folder, Path jar, String... options) {
    String[] arguments =
        Stream.of(
                List.of("--create", "--file", jar.toString()),
                List.of(options),
                List.of("-C", folder.toString(), "."))
            .flatMap(List::stream)
            .toArray(String[]::new);
    if (ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments) != 0) {
      throw new AssertionError("cannot pack " + jar);
    }
    return jar;
  }

  /** A loader for jars and folders, under the one that has the tests and the runtime. */
  public static URLClassLoader loaderOf(Path... classPath) {
    return loaderOf(Project.class.getClassLoader(), List.of(classPath));
  }

  public static URLClassLoader loaderOf(ClassLoader parent, List<Path> classPath) {
    try {
      URL[] urls = new URL[classPath.size()];
      for (int i = 0; i < urls.length; i++) {
        urls[i] = classPath.get(i).toUri().toURL();
      }
      return new URLClassLoader(urls, parent);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Copies the files under one folder into another. */
  public static void copy(Path from, Path to) throws IOException {
    for (Path name : namesIn(from)) {
      Files.createDirectories(to.resolve(name).getParent());
      Files.copy(from.resolve(name), to.resolve(name));
    }
  }

  /** The regular files under a folder, sorted, and relative to it. */
  public static List<Path> namesIn(Path folder) {
    return filesIn(folder).stream().map(folder::relativize).toList();
  }

  /** The regular files under a folder, sorted. */
  public static List<Path> filesIn(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
