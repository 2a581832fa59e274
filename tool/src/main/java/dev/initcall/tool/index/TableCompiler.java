package dev.initcall.tool.index;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.processor.InitCallProcessor;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;

/** Runs javac with the processor over the names of classes, and installs what it writes. */
final class TableCompiler {
  private TableCompiler() {}

  /** Returns javac's errors. It works in a temporary folder, so a failure changes nothing. */
  static List<String> write(
      CompiledClasses classes, List<Path> classPath, List<String> options, Path output)
      throws IOException {
    Path work = Files.createTempDirectory("initcall-index");
    try {
      Path draft = Files.createDirectory(work.resolve("classes"));
      // The processor needs its marker files to take its old lines out of the services files.
      for (Path file : filesOfProcessor(output)) {
        if (!file.toString().endsWith(".class")) {
          copy(file, output, draft);
        }
      }
      List<String> errors = compile(classes, classPath, options, draft);
      if (errors.isEmpty()) {
        install(draft, output);
      }
      return errors;
    } finally {
      FileUtils.deleteQuietly(work.toFile());
    }
  }

  private static List<String> compile(
      CompiledClasses classes, List<Path> classPath, List<String> options, Path draft)
      throws IOException {
    // Unlike --release, these leave the JDK's newer classes visible, as kotlinc does.
    String release = String.valueOf(classes.release);
    List<String> arguments = new ArrayList<>(List.of("-source", release, "-target", release));
    arguments.addAll(options);
    // javac runs no processor without an input, and even an empty folder may have stale tables.
    Path sources = Files.createDirectory(draft.resolveSibling("sources"));
    Path emptyPackage = Files.writeString(sources.resolve("package-info.java"), "package empty;");
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(said, Locale.ROOT, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(draft));
      files.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(sources));
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, said, arguments, classes.inputs, files.getJavaFileObjects(emptyPackage));
      task.setProcessors(List.of(new InitCallProcessor()));
      task.call();
    }
    return said.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(each -> each.getMessage(Locale.ROOT))
        .map(text -> text.startsWith("[") ? text : ToolMessage.TABLES_NOT_COMPILED.format(text))
        .toList();
  }

  private static void install(Path draft, Path output) throws IOException {
    List<Path> stale = new ArrayList<>(filesOfProcessor(output));
    for (Path file : CompiledClasses.filesIn(draft)) {
      // An earlier marker may outlive its table in the draft. Such a marker stays stale.
      String table = file.toString().replace(TableFormat.MARKER_SUFFIX, ".class");
      if (!file.toString().endsWith(TableFormat.MARKER_SUFFIX)
          || Files.exists(draft.resolve(table))) {
        copy(file, draft, output);
        stale.remove(file);
      }
    }
    for (Path file : stale) {
      Files.delete(output.resolve(file));
    }
  }

  /** Returns the files that the processor may have written, except multi-release tables. */
  private static List<Path> filesOfProcessor(Path folder) throws IOException {
    return CompiledClasses.filesIn(folder).stream()
        .filter(file -> file.startsWith("META-INF/services") || CompiledClasses.isOfTable(file))
        .filter(file -> !file.startsWith("META-INF/versions"))
        .toList();
  }

  /** Skips an unchanged file, so that a build tool does not rebuild what depends on it. */
  private static void copy(Path file, Path from, Path to) throws IOException {
    Path target = to.resolve(file);
    if (Files.notExists(target) || Files.mismatch(from.resolve(file), target) >= 0) {
      Files.createDirectories(target.getParent());
      Files.copy(from.resolve(file), target, REPLACE_EXISTING);
    }
  }
}
