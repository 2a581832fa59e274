package dev.initcall.tool.index;

import dev.initcall.internal.classfile.ClassFileFinder;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.internal.rules.DependencyRules;
import dev.initcall.internal.rules.Reading;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.internal.rules.Rules;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies the processor's rules to class files, before javac sees them. javac would show the
 * processor no local class, and could not say which class file an error is about.
 */
final class CompiledClasses {
  /** The annotations of these languages need not be on the class path, since none is a macro. */
  private static final String COMPILERS_OWN = "(kotlin|scala|groovy|org\\.jetbrains)\\..*";

  private static final int VERSION_OFFSET = 6;
  private static final int VERSION_OF_JAVA_0 = 44;

  final Verdict verdict = new Verdict(List.of(), List.of());

  /** The top-level classes that the processor must see. */
  final SortedSet<String> inputs = new TreeSet<>();

  /** The newest Java release among the classes, and at least the oldest that javac writes. */
  int release = 8;

  private final List<Row> rows = new ArrayList<>();
  private final Set<String> lookedUp = new HashSet<>();
  private final ClassFileFinder finder;
  private final Rules rules;
  private final boolean hasClassLists;
  private @Nullable ModuleDescriptor module; // It is null without a module-info.class.

  CompiledClasses(ClassLoader loader, List<String> indexed, List<File> folders) throws IOException {
    finder = new ClassFileFinder(loader);
    for (File folder : folders) {
      Path descriptor = folder.toPath().resolve("module-info.class");
      if (Files.exists(descriptor)) {
        module = ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(descriptor)));
      }
    }
    rules = new Rules(finder, Map.of(), indexed);
    hasClassLists = !indexed.isEmpty();
    for (File folder : folders) {
      for (Path file : filesIn(folder.toPath())) {
        String path = file.toString().replace(File.separatorChar, '/');
        if (path.endsWith(".class") && !path.startsWith("META-INF/") && !isOfTable(file)) {
          try {
            read(path, Files.readAllBytes(folder.toPath().resolve(file)));
          } catch (IOException e) {
            String reason = String.valueOf(e.getMessage());
            verdict.errors().add(ToolMessage.BAD_CLASS_FILE.format(path, reason));
          }
        }
      }
    }
    DependencyRules.check(rows, (row, text) -> verdict.errors().add(row.name() + ": " + text));
  }

  /** Reports each earlier row that a configuration has changed from what its annotations say. */
  void requireUnconfigured(List<Row> earlier) {
    Map<String, List<Condition>> conditions = new HashMap<>();
    rows.forEach(row -> conditions.put(row.name(), row.conditions()));
    for (Row row : earlier) {
      List<Condition> declared = conditions.getOrDefault(row.name(), List.of());
      boolean isFlipped = row.conditions().stream().map(this::flip).anyMatch(declared::contains);
      if (isFlipped || (row.isLeftOutOfBuild() && !declared.isEmpty())) {
        verdict.errors().add(ToolMessage.CONFIG_DROPPED.format(row.name()));
      }
    }
  }

  private Condition flip(Condition of) {
    return new Condition(of.symbol(), of.value(), of.isClass(), of.negated(), !of.onByDefault());
  }

  private void read(String path, byte[] bytes) throws IOException {
    ClassDeclaration type = finder.parse(bytes);
    Reading reading = rules.read(type);
    if (!path.equals(type.name().replace('.', '/') + ".class")) {
      if (!reading.rows().isEmpty()) {
        throw new IOException("it holds the class " + type.name());
      }
      return;
    }
    release = Math.max(release, ByteBuffer.wrap(bytes).getChar(VERSION_OFFSET) - VERSION_OF_JAVA_0);
    for (RowWithCode each : reading.rows()) {
      rows.add(each.row());
      if (each.isProvider() && !isInModuleInfo(type.name(), each.row().type())) {
        String text = CompileMessage.SERVICE_NOT_PROVIDED.format(each.types().get(0), each.owner());
        verdict.errors().add(type.name() + ": " + text);
      }
    }
    reading.errors().forEach(each -> verdict.errors().add(type.name() + ": " + each.text()));
    reading.warnings().forEach(each -> verdict.warnings().add(type.name() + ": " + each.text()));
    Stream.concat(Stream.of(type), type.members().stream())
        .flatMap(each -> each.annotations().stream())
        .forEach(use -> reportIfAbsent(type, use.type(), verdict.errors()));
    // A missing supertype is only a warning, since a class for an optional library often lacks it.
    type.supertypes().forEach(use -> reportIfAbsent(type, use.element(), verdict.warnings()));
    // For -Ainitcall.index the processor needs some class, entry or not, to choose a package.
    boolean isFirst = inputs.isEmpty() && path.matches("[\\w/]+\\.class");
    if (!reading.rows().isEmpty() || (hasClassLists && isFirst)) {
      inputs.add(rules.sourceTypeOf(type).topLevelName());
    }
  }

  /** Returns whether there is no {@code module-info}, or it lists the ServiceLoader provider. */
  private boolean isInModuleInfo(String provider, @Nullable String service) {
    return module == null
        || module.provides().stream()
            .anyMatch(
                line -> line.service().equals(service) && line.providers().contains(provider));
  }

  private void reportIfAbsent(ClassDeclaration user, String name, List<String> problems) {
    if (lookedUp.add(name) && !name.matches(COMPILERS_OWN) && finder.find(name) == null) {
      problems.add(ToolMessage.TYPE_NOT_FOUND.format(user.name(), name));
    }
  }

  /** Returns whether a file is a table, a class inside one, or its marker. */
  static boolean isOfTable(Path file) {
    return file.getFileName().toString().startsWith(TableFormat.CLASS_PREFIX);
  }

  /** Returns the files under a folder, relative to it and sorted. */
  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files.filter(Files::isRegularFile).map(folder::relativize).sorted().toList();
    }
  }
}
