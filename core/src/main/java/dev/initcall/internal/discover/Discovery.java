package dev.initcall.internal.discover;

import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.message.FindMessage;
import dev.initcall.spi.EntryTable;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads the tables that a class loader can see, and explains each one that it cannot load.
 *
 * <p>Every program loads this class, {@link SearchPath} and {@link TableList} when it starts. To
 * keep them small, they only notice that something may be wrong. Other classes work out the
 * details.
 *
 * <p>Libraries search from their static initialisers, on any thread. So a search shares no state
 * with another, takes no lock, and initialises no class of the program but its tables.
 */
public final class Discovery {
  private final ClassLoader loader;

  /** Each table that was tried, by its class name; null if it could not be loaded. */
  private final Map<String, @Nullable Table> byName = new HashMap<>();

  /** The tables that each jar or folder holds, even those that an earlier one holds too. */
  final Map<String, List<Table>> tablesByOrigin = new LinkedHashMap<>();

  private final List<Table> tables = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Set<String> superseded = new HashSet<>();
  private List<File> searched = List.of();

  public Discovery(ClassLoader loader) {
    this.loader = loader;
  }

  /** Finds the tables of a loader and its parents. */
  public static Discovery of(ClassLoader loader) {
    Discovery discovery = new Discovery(loader);
    try {
      for (String listFile : listFiles()) {
        for (Enumeration<URL> lists = loader.getResources(listFile); lists.hasMoreElements(); ) {
          discovery.addTablesOf(new TableList(lists.nextElement(), listFile));
        }
      }
    } catch (Exception e) {
      discovery.problems.add(FindMessage.CANNOT_SEARCH.format("the class path", e));
    }
    if (seesApplication(loader)) {
      if (System.getProperty(ModulePath.PROPERTY) != null
          || Discovery.class.getModule().isNamed()) {
        ModulePath.addTo(discovery);
      }
      String source = System.getProperty(SourceLaunch.PROPERTY);
      if (source != null) {
        SourceLaunch.warn(source, discovery.warnings);
      }
    }
    discovery.addWhatTheLoaderPassesOver(SearchPath.of(loader));
    discovery.settleVersions();
    return discovery;
  }

  /** Adds the tables of a module's jar, which is open already. Its file may have changed since. */
  public void addOpenJar(ZipFile jar) throws IOException {
    for (String listFile : listFiles()) {
      if (jar.getEntry(listFile) != null
          || TableList.hiddenList(jar, /* isMultiRelease= */ true) != null) {
        TableList list = new TableList(new File(jar.getName()), listFile);
        for (String table : list.tablesIn(jar, listFile, warnings)) {
          addTable(table, list.name, list.releases);
        }
      }
    }
  }

  /** Returns the names of the tables in a module's folder, for {@link #addTable}. */
  public static List<String> tablesInFolder(Path folder, List<String> warnings) throws IOException {
    List<String> names = new ArrayList<>();
    for (String listFile : listFiles()) {
      if (Files.exists(folder.resolve(listFile))) {
        names.addAll(
            new TableList(folder.resolve(listFile).toUri().toURL(), listFile).tables(warnings));
      }
    }
    return names;
  }

  public ClassLoader loader() {
    return loader;
  }

  /** Returns the tables in class-path order, which is the order in which classes are found. */
  public List<Table> tables() {
    return tables;
  }

  /** Returns the reasons why entries are missing. Any one of them stops the boot. */
  public List<String> problems() {
    return problems;
  }

  public List<String> warnings() {
    return warnings;
  }

  /** Returns the jars and folders that are left out, as another version of them comes first. */
  public Set<String> superseded() {
    return superseded;
  }

  /** Adds a warning if there is no table at all, which is nearly always a fault of the build. */
  public void warnIfEmpty() {
    if (tables.isEmpty() && problems.isEmpty()) {
      warnings.add(FindMessage.NO_TABLE.format());
    }
  }

  /** Warns of two versions of one plugin and keeps the first. */
  void settleVersions() {
    if (mayHaveTwoVersions()) {
      new PluginVersions(this).compareAll(searched);
    }
  }

  /**
   * Returns the names that the list of tables may have. A packager that relocates the runtime
   * renames that file only if it is told to, so both names are tried.
   */
  static List<String> listFiles() {
    String renamed = "META-INF/services/".concat(EntryTable.class.getName());
    return renamed.equals(TableFormat.LIST_FILE)
        ? List.of(renamed)
        : List.of(renamed, TableFormat.LIST_FILE);
  }

  private static boolean seesApplication(ClassLoader loader) {
    for (ClassLoader each = loader; each != null; each = each.getParent()) {
      if (each.equals(ClassLoader.getSystemClassLoader())) {
        return true;
      }
    }
    return false;
  }

  /** Names the jars that the loader skips, and reads the lists that it does not show. */
  private void addWhatTheLoaderPassesOver(SearchPath path) {
    searched = path.elements();
    if (!path.skipped().isEmpty()) {
      warnings.addAll(path.skipped().values());
    }
    for (TableList list : path.withHiddenList) {
      if (list.listFile.startsWith(TableList.VERSIONS)) {
        addTablesOf(list);
      } else {
        TableFaults.warnIfRepackaged(list, byName.keySet(), warnings);
      }
    }
  }

  /** Returns whether two jars share an entry, or one with tables has the name of another. */
  private boolean mayHaveTwoVersions() {
    Set<String> names = new HashSet<>();
    for (File element : searched) {
      String name = TableList.unversionedName(element.getPath());
      if (!name.isEmpty() && !names.add(name)) {
        for (String origin : tablesByOrigin.keySet()) {
          if (name.equals(TableList.unversionedName(origin))) {
            return true;
          }
        }
      }
    }
    if (tablesByOrigin.size() < 2) {
      return false;
    }
    Map<String, String> originsByClass = new HashMap<>();
    for (Map.Entry<String, List<Table>> origin : tablesByOrigin.entrySet()) {
      for (Table table : origin.getValue()) {
        for (Row row : table.rows()) {
          String other = originsByClass.put(row.owner(), origin.getKey());
          if (other != null && !other.equals(origin.getKey()) && !row.isDeclaration()) {
            return true;
          }
        }
      }
    }
    return false;
  }

  void addTablesOf(TableList list) {
    try {
      for (String table : list.tables(warnings)) {
        addTable(table, list.name, list.releases);
      }
    } catch (Exception e) {
      problems.add(FindMessage.CANNOT_SEARCH.format(list.name, e));
    }
  }

  /** Loads one table by its class name, unless it is loaded already. */
  public void addTable(String name, String origin) {
    addTable(name, origin, null);
  }

  private void addTable(String name, String origin, @Nullable MultiRelease releases) {
    if (!byName.containsKey(name)) {
      Table loaded = load(name, origin);
      if (loaded != null) {
        loaded = releases == null ? loaded : releases.withoutReplacedRows(name, loaded);
        tables.add(loaded);
      }
      byName.put(name, loaded);
    }
    Table table = byName.get(name);
    if (table != null) {
      List<Table> held = tablesByOrigin.get(origin);
      if (held == null) {
        held = new ArrayList<>();
        tablesByOrigin.put(origin, held);
      }
      held.add(table);
    }
  }

  private @Nullable Table load(String name, String origin) {
    try {
      Class<?> type = Class.forName(name, true, loader);
      EntryTable table = EntryTable.publishedBy(type);
      if (table != null && table.format() >= 1 && table.format() <= TableFormat.VERSION) {
        return new Table(table, origin, type.getClassLoader());
      }
      TableFaults.reportUnusable(type, origin, this);
    } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
      problems.add(TableFaults.unloadable(name, origin, e));
    }
    return null;
  }
}
