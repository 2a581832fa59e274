package dev.initcall.internal.scan;

import dev.initcall.internal.classfile.ClassFileFinder;
import dev.initcall.internal.discover.Contents.Resource;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.internal.rules.DependencyRules;
import dev.initcall.internal.rules.Reading;
import dev.initcall.internal.rules.Rules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The entries in the class files that a loader can see. Reading them loads no class. */
public final class Scan {
  /**
   * An error that the processor would have reported, in the class with the canonical name {@code
   * owner}.
   */
  public record Fault(String owner, String message) {}

  /**
   * A warning about entries that may be lost, which {@code Kernel.check} reports too.
   *
   * @param owner the canonical name of its class, or null if it is about a whole jar or folder
   * @param failsCheck whether {@code Kernel.check} reports it as an error
   */
  public record Gap(@Nullable String owner, String message, boolean failsCheck) {}

  private static final Map<CompileMessage, String> IN_KOTLIN =
      Map.of(
          CompileMessage.PRIVATE, " (in Kotlin, add @JvmField to a property)",
          CompileMessage.NOT_STATIC, " (in Kotlin, make it top-level or @JvmStatic)");

  private final ClassLoader loader;
  private final ClassFileFinder classFiles;
  private final Rules rules;

  /** The classes that have a generated table. Their dependencies are checked when linking. */
  private final Set<String> compiled = new HashSet<>();

  private final List<Table> tables = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<Gap> gaps = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();
  private final Set<String> uncertain = new HashSet<>();

  private Scan(ClassLoader loader, List<Table> existing) {
    this.loader = loader;
    classFiles = new ClassFileFinder(loader);
    List<Row> rows = existing.stream().flatMap(table -> table.rows().stream()).toList();
    rules =
        new Rules(
            classFiles, Map.of(), rows.stream().filter(Row::isIndexed).map(Row::section).toList());
    rows.forEach(row -> compiled.add(row.owner()));
  }

  /** Scans packages with their subpackages, or everything if none is named. */
  public static Scan of(ClassLoader loader, List<String> packages) {
    return of(loader, packages, List.of(), Set.of());
  }

  /**
   * Scans packages beside the existing tables, which say what annotations are indexed.
   *
   * @param leftOut the jars and folders that the application does not use when it starts
   */
  public static Scan of(
      ClassLoader loader, List<String> packages, List<Table> existing, Set<String> leftOut) {
    Scan scan = new Scan(loader, existing);
    new ClassFiles(scan, packages).readAll(loader, leftOut);
    scan.finish();
    for (String name : packages) {
      if (scan.seen.stream().noneMatch(each -> each.startsWith(name.replace('$', '.') + "."))) {
        scan.warnings.add(ScanMessage.EMPTY_PACKAGE.format(name));
      }
    }
    return scan;
  }

  /**
   * Scans the packages in a module, whose macros may be anywhere.
   *
   * @param files the module's class files, by their paths
   */
  public static Scan ofModule(
      ClassLoader loader,
      List<String> packages,
      String origin,
      Map<String, byte[]> files,
      List<Table> existing) {
    Scan scan = new Scan(loader, existing);
    List<Resource> resources = new ArrayList<>();
    files.forEach(
        (path, bytes) ->
            resources.add(
                new Resource(path, /* crc= */ -1, () -> new ByteArrayInputStream(bytes))));
    new ClassFiles(scan, packages).read(origin, resources);
    scan.finish();
    return scan;
  }

  /** Returns a table for each class that has entries and no fault. */
  public List<Table> tables() {
    return tables;
  }

  public List<Fault> faults() {
    return faults;
  }

  public List<String> warnings() {
    return warnings;
  }

  public List<Gap> gaps() {
    return gaps;
  }

  /** Returns whether the class with a canonical name was read. */
  public boolean hasRead(String owner) {
    return seen.contains(owner.replace('$', '.'));
  }

  /** Returns whether the entry's rows may be incomplete, as a macro or a supertype is absent. */
  public boolean isUncertain(String entry) {
    return uncertain.contains(entry);
  }

  /**
   * Warns of a jar that could not be read. If it is known to be needed, {@code Kernel.check}
   * reports that as an error.
   */
  void cannotRead(String origin, Exception cause, boolean isNeeded) {
    addGap(null, ScanMessage.UNREADABLE_JAR.format(origin, cause), isNeeded);
  }

  private void addGap(@Nullable String owner, String message, boolean failsCheck) {
    warnings.add(message);
    gaps.add(new Gap(owner, message, failsCheck));
  }

  private void finish() {
    checkDependencies();
    Set<String> faulty = faults.stream().map(Fault::owner).collect(Collectors.toSet());
    tables.removeIf(table -> faulty.contains(table.rows().get(0).owner()));
  }

  /** Reads one class file, and returns whether it has entries. */
  boolean readFile(Resource file, String origin) {
    int before = tables.size();
    try {
      ClassDeclaration type = classFiles.parse(file.read());
      if (file.path().equals(type.name().replace('.', '/') + ".class")) {
        readClass(type, origin);
      }
    } catch (IOException e) {
      String problem =
          ScanMessage.UNREADABLE_CLASS.format(file.path(), origin, String.valueOf(e.getMessage()));
      addGap(file.className(), problem, /* failsCheck= */ true);
    }
    return tables.size() > before
        && !tables.get(before).rows().stream().allMatch(Row::isDeclaration);
  }

  private void readClass(ClassDeclaration type, String origin) {
    Reading reading = rules.read(type);
    seen.add(type.name().replace('$', '.'));
    uncertain.addAll(reading.uncertain());
    for (Reading.Misuse warning : reading.warnings()) {
      String text = located(warning.entry(), origin, warning.text());
      if (warning.message() == CompileMessage.LOCAL_SUBCLASS) {
        // The processor cannot see a local class, so the user has not had this warning yet.
        addGap(rules.sourceTypeOf(type).toString(), text, /* failsCheck= */ false);
      } else {
        warnings.add(text);
      }
    }
    for (Reading.Misuse misuse : reading.errors()) {
      String owner = rules.sourceTypeOf(type).toString();
      boolean isAboutDependency =
          misuse.message() == CompileMessage.NEEDS_NOTHING
              || misuse.message() == CompileMessage.LATER_LEVEL;
      if (!(isAboutDependency && compiled.contains(owner))) {
        String hint =
            type.annotation("kotlin.Metadata") == null
                ? ""
                : IN_KOTLIN.getOrDefault(misuse.message(), "");
        faults.add(new Fault(owner, located(misuse.entry(), origin, misuse.text() + hint)));
      }
    }
    if (!reading.rows().isEmpty()) {
      tables.add(new Table(new ScannedTable(reading.rows(), loader), origin, loader));
    }
  }

  /**
   * Checks the dependencies within each jar or folder, as the processor does within one
   * compilation.
   */
  private void checkDependencies() {
    Map<String, List<Row>> byOrigin = new TreeMap<>();
    for (Table table : tables) {
      if (!compiled.contains(table.rows().get(0).owner())) {
        byOrigin.computeIfAbsent(table.origin(), key -> new ArrayList<>()).addAll(table.rows());
      }
    }
    byOrigin.forEach(
        (origin, rows) ->
            DependencyRules.check(
                rows,
                (row, text) ->
                    faults.add(new Fault(row.owner(), located(row.name(), origin, text)))));
  }

  /** Puts the entry and its jar after a message's tag, where a compiler would show the line. */
  private static String located(String entry, String origin, String text) {
    int afterTag = text.indexOf(' ');
    return text.substring(0, afterTag)
        + " "
        + entry
        + " ("
        + origin
        + "):"
        + text.substring(afterTag);
  }
}
