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
 * Loads the tables that a class loader can see, and accounts for each one that it cannot load. To
 * keep the start short, this class and {@link Place} only notice that something may be wrong, and
 * other classes find out what.
 */
public final class Discovery {
  private final ClassLoader loader;

  /** Each table that was tried, by its class name; null if it could not be loaded. */
  private final Map<String, @Nullable Table> byName = new HashMap<>();

  private final Map<String, List<Table>> byPlace = new LinkedHashMap<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Set<String> superseded = new HashSet<>();
  private boolean isSettled;
  boolean isAsLinked;

  public Discovery(ClassLoader loader) {
    this.loader = loader;
  }

  /** Finds the tables of a loader and its parents. */
  public static Discovery of(ClassLoader loader) {
    Discovery discovery = new Discovery(loader);
    try {
      for (String listFile : listFiles()) {
        discovery.addPlaces(loader.getResources(listFile), listFile);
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
        SourceLaunch.warn(discovery, source);
      }
    }
    if (!isApplicationLoader(loader) || !isClassPathPlain()) {
      SearchPath.of(loader).reportTo(discovery);
    }
    discovery.settleVersions();
    return discovery;
  }

  /** Adds the tables of a module's jar, which is open already. Its file may have changed since. */
  public void addOpenJar(ZipFile jar) throws IOException {
    for (String listFile : listFiles()) {
      if (jar.getEntry(listFile) != null || Place.hidesList(jar, Place.manifestText(jar))) {
        Place place = new Place(new File(jar.getName()), listFile);
        for (String table : place.tablesIn(jar, listFile, warnings)) {
          addTable(table, place.name(), place.releases());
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
            new Place(folder.resolve(listFile).toUri().toURL(), listFile).tables(warnings));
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

  /**
   * Returns whether the tables come from the list of an unchanged linked folder, with no search.
   */
  public boolean isAsLinked() {
    return isAsLinked;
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

  /** Warns of two versions of one plugin and keeps the first, unless that is done already. */
  public void settleVersions() {
    settleVersions(List.of());
  }

  /** Takes the elements of the loader's path that need comparing although they have no table. */
  void settleVersions(List<File> searched) {
    if (!isSettled && (!searched.isEmpty() || placesOverlap())) {
      isAsLinked = false;
      PluginVersions.settle(this, searched);
    }
    isSettled = true;
  }

  /** Returns the tables that each jar or folder holds, even those that an earlier one holds too. */
  Map<String, List<Table>> tablesByPlace() {
    return byPlace;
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

  /** Returns whether this is the JDK's own loader for the class path. */
  static boolean isApplicationLoader(ClassLoader loader) {
    return "app".equals(loader.getName()) && loader.getClass().getClassLoader() == null;
  }

  /** Returns the elements of the class path. An empty one is the current folder. */
  static String[] classPath() {
    String text = System.getProperty("java.class.path", "");
    return text.isEmpty() && System.getProperty("jdk.module.main") != null
        ? new String[0]
        : text.split(File.pathSeparator, -1);
  }

  private static boolean seesApplication(ClassLoader loader) {
    for (ClassLoader each = loader; each != null; each = each.getParent()) {
      if (each.equals(ClassLoader.getSystemClassLoader())) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the class path is only folders and sound jars, each with a name of its own. */
  private static boolean isClassPathPlain() {
    Set<String> names = new HashSet<>();
    for (String element : classPath()) {
      String name = Place.unversionedName(element);
      // This code is running from these two jars, so they are sound.
      boolean isOurs = name.equals("initcall-core") || name.equals("initcall-annotations");
      if (!(name.isEmpty() || names.add(name)) || !(isOurs || Place.isPlain(new File(element)))) {
        return false;
      }
    }
    return true;
  }

  private boolean placesOverlap() {
    if (byPlace.size() < 2) {
      return false;
    }
    Set<String> names = new HashSet<>();
    Map<String, String> homes = new HashMap<>();
    for (Map.Entry<String, List<Table>> place : byPlace.entrySet()) {
      String origin = place.getKey();
      String name = Place.unversionedName(origin);
      if (!name.isEmpty() && !names.add(name)) {
        return true;
      }
      for (Table table : place.getValue()) {
        for (Row row : table.rows()) {
          String home = homes.put(row.owner(), origin);
          if (home != null && !home.equals(origin)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private void addPlaces(Enumeration<URL> lists, String listFile) {
    while (lists.hasMoreElements()) {
      addPlace(new Place(lists.nextElement(), listFile));
    }
  }

  void addPlace(Place place) {
    try {
      for (String table : place.tables(warnings)) {
        addTable(table, place.name(), place.releases());
      }
    } catch (Exception e) {
      problems.add(FindMessage.CANNOT_SEARCH.format(place.name(), e));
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
      List<Table> held = byPlace.get(origin);
      if (held == null) {
        held = new ArrayList<>();
        byPlace.put(origin, held);
      }
      held.add(table);
    }
  }

  private @Nullable Table load(String name, String origin) {
    try {
      Class<?> type = Class.forName(name, true, loader);
      EntryTable table = EntryTable.publishedBy(type);
      if (table == null) {
        (TableFaults.isForeign(type) ? warnings : problems).add(TableFaults.notOurs(type, origin));
      } else if (table.format() < 1 || table.format() > TableFormat.VERSION) {
        problems.add(
            FindMessage.TABLE_FORMAT.format(name, origin, table.format(), TableFormat.VERSION));
      } else {
        return new Table(table, origin, type.getClassLoader());
      }
    } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
      problems.add(TableFaults.unloadable(name, origin, e));
    }
    return null;
  }
}
