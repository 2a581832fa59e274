package dev.initcall.internal.discover;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.message.FindMessage;
import dev.initcall.spi.EntryTable;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads the tables that a class loader can see, and accounts for each one that it cannot load. */
public final class Discovery {
  private final ClassLoader loader;
  private final Set<String> names = new HashSet<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  @Nullable String checkedList;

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
    } catch (IOException e) {
      discovery.problems.add(FindMessage.CANNOT_SEARCH.format("the class path", e));
    }
    if (System.getProperty(ModulePath.PROPERTY) != null || Discovery.class.getModule().isNamed()) {
      ModulePath.addTo(discovery, loader);
    }
    return discovery;
  }

  /** Finds the tables in a loader's own jars, leaving out its parents'. */
  public static Discovery ofOwnJars(URLClassLoader loader) throws IOException {
    Discovery discovery = new Discovery(loader);
    for (String listFile : listFiles()) {
      discovery.addPlaces(loader.findResources(listFile), listFile);
    }
    return discovery;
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

  /** Returns the text of the {@link LinkedTables}, if the jars are proved to be as it says. */
  public @Nullable String checkedList() {
    return checkedList;
  }

  /** Adds a warning if there is no table at all, which is nearly always a fault of the build. */
  public void warnIfEmpty() {
    if (tables.isEmpty() && problems.isEmpty()) {
      warnings.add(FindMessage.NO_TABLE.format());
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

  private void addPlaces(Enumeration<URL> lists, String listFile) {
    while (lists.hasMoreElements()) {
      addPlace(lists.nextElement(), listFile);
    }
  }

  void addPlace(URL list, String listFile) {
    Place place = new Place(list, listFile);
    try {
      for (String table : place.tables(warnings)) {
        addTable(table, place.name());
      }
    } catch (IOException e) {
      problems.add(FindMessage.CANNOT_SEARCH.format(place.name(), e));
    }
  }

  /** Loads one table by its class name, unless it is loaded already. */
  void addTable(String name, String origin) {
    if (!names.add(name)) {
      return;
    }
    try {
      Class<?> type = Class.forName(name, true, loader);
      EntryTable table = EntryTable.publishedBy(type);
      if (table == null) {
        (TableFaults.isForeign(type) ? warnings : problems).add(TableFaults.notOurs(type, origin));
      } else if (table.format() < 1 || table.format() > TableFormat.VERSION) {
        problems.add(
            FindMessage.TABLE_FORMAT.format(name, origin, table.format(), TableFormat.VERSION));
      } else {
        tables.add(new Table(table, origin, type.getClassLoader()));
      }
    } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
      problems.add(TableFaults.unloadable(name, origin, e));
    }
  }
}
