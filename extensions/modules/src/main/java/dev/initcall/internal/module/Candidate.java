package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Linker;
import dev.initcall.internal.link.SectionTypes;
import dev.initcall.internal.link.Services;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.link.Switches;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.internal.scan.Scan;
import dev.initcall.internal.scan.Scanning;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A module that has been read and is not linked yet: its loader, its tables and its problems. */
final class Candidate {
  final ModuleFiles files;
  final ModuleLoader loader;
  final Discovery found;
  final References references = new References();
  final List<String> problems = new ArrayList<>();

  private final Host host;
  private final Settings settings;

  /** The rows that are the module's own, selected and switched on. */
  private final List<Row> liveRows = new ArrayList<>();

  Candidate(ModuleFiles files, Host host) {
    this.files = files;
    this.host = host;
    settings = host.settings();
    loader = new ModuleLoader(files, host);
    found = new Discovery(loader);
  }

  /** Loads the module's tables, and decides from them which classes are its own. */
  void discover(LinkMap present) {
    try {
      for (Archive archive : files.archives) {
        archive.addTablesTo(found);
      }
      if (!settings.scan().isEmpty()) {
        List<Table> existing = new ArrayList<>(host.found().tables());
        existing.addAll(found.tables());
        Scanning.addModule(found, settings, loader.scan(settings.scan(), existing));
      }
      if (!settings.services().isEmpty()) {
        Map<File, String> originals = new HashMap<>();
        files.archives.forEach(it -> originals.put(it.file, it.path.toAbsolutePath().toString()));
        Services.addOwn(found, settings, originals);
      }
      boolean hasTables = !found.tables().isEmpty();
      if (!takeOwnRows(present) && found.problems().isEmpty()) {
        if (hasTables) {
          problems.add(ModuleMessage.MODULE_IN_HOST.format(files.path));
        } else if (!offersOnlyClasses()) {
          problems.add(ModuleMessage.MODULE_WITHOUT_TABLE.format(files.path));
        }
      }
    } catch (IOException | ClassNotFoundException | LinkageError | SecurityException e) {
      problems.add(ModuleMessage.MODULE_UNREADABLE.format(files.path, Log.describe(e)));
    }
    references.add(files.descriptor, liveRows, new SymbolTable(present, settings));
    loader.precedence.isSettled = true;
  }

  /** Links the module after the given ones. Its problems are added to {@link #problems}. */
  LinkedModule link(ModuleSnapshot earlier) {
    Map<Row, Image> holders = new LinkedHashMap<>();
    boolean hasNewEntry = false;
    for (Row row : liveRows) {
      Image holder = row.isDeclaration() ? null : earlier.map.holderOf(Linker.identity(row));
      if (holder != null) {
        holders.put(row, holder);
      } else if (!row.isDeclaration()) {
        hasNewEntry = true;
      }
    }
    // A jar without a name whose entries are all loaded is another version of that module.
    boolean isAnotherVersion = !files.descriptor.isNamed && !hasNewEntry;
    for (Map.Entry<Row, Image> each : holders.entrySet()) {
      if (isAnotherVersion || !Views.mayBothHold(loader, each.getValue().loader())) {
        String holder = String.valueOf(each.getValue().module());
        problems.add(ModuleMessage.ENTRY_LOADED.format(each.getKey().name(), files.path, holder));
      }
    }
    LinkMap map = holders.isEmpty() ? earlier.mapFor(loader) : earlier.withoutOtherCopies(loader);
    Image image = Linker.link(found, settings, map, files.name());
    problems.addAll(image.problems());
    LinkedModule module = new LinkedModule(this, image, !holders.isEmpty());
    loader.module = module;
    return module;
  }

  /** Returns the names of the types, outside the JDK, of the module's sections and symbols. */
  Set<String> linkedTypes(LinkMap present, boolean withWeakImports) {
    Set<String> types = new LinkedHashSet<>();
    for (Row row : liveRows) {
      if (row.hasAttributes()) {
        String declared =
            row.type() != null || row.ownTypes().isEmpty()
                ? row.type()
                : SectionTypes.declaredIn(row.section(), present);
        // A section that declares no type may be read as any supertype of its entry.
        types.addAll(declared != null ? List.of(declared) : row.ownTypes());
        for (Parameter parameter : row.parameters()) {
          if (!parameter.isKernel() && (withWeakImports || !parameter.isWeak())) {
            types.add(parameter.type());
          }
        }
      }
    }
    if (!types.isEmpty()) {
      types.removeIf(type -> type.startsWith("java."));
    }
    return types;
  }

  @Override
  public String toString() {
    return files.name();
  }

  /** Fills {@link #liveRows} and the precedence. Returns whether any row is only this module's. */
  private boolean takeOwnRows(LinkMap present) throws ClassNotFoundException {
    Precedence precedence = loader.precedence;
    Map<Row, Table> bundled = new LinkedHashMap<>();
    boolean hasAny = false;
    for (Table table : List.copyOf(found.tables())) {
      if (!loader.equals(table.loader())) {
        // The jar bundles a table of the host, or of a module that it requires.
        found.tables().removeIf(each -> each.code().equals(table.code()));
        continue;
      }
      for (Row row : table.rows()) {
        String identity = Linker.identity(row);
        boolean isBundled = host.image().holds(identity);
        for (ModuleLoader required : loader.required) {
          isBundled |= required.precedence.entries.contains(identity);
        }
        if (isBundled) {
          bundled.put(row, table);
        } else {
          hasAny = true;
          take(row, table);
        }
      }
    }
    if (files.descriptor.isIsolated) {
      for (String type : linkedTypes(present, /* withWeakImports= */ true)) {
        ClassLoader holder = precedence.holdsEntries(type) ? null : loader.outsideHolderOf(type);
        if (holder != null) {
          precedence.shareLinked(holder.loadClass(type));
        }
      }
      // The module's code uses its own copy of these classes, so that copy has to start and stop.
      for (Map.Entry<Row, Table> each : bundled.entrySet()) {
        if (!each.getKey().isDeclaration() && !precedence.isShared(each.getKey().owner())) {
          take(each.getKey(), each.getValue());
        }
      }
    }
    return hasAny;
  }

  /** Makes a row the module's own, and adds it to {@link #liveRows} unless it is left out. */
  private void take(Row row, Table table) {
    if (!row.isDeclaration()) {
      loader.precedence.own(row);
    }
    if (!settings.excludes(row.name()) && !isSwitchedOff(row, table)) {
      liveRows.add(row);
    }
  }

  private boolean isSwitchedOff(Row row, Table table) {
    List<String> ignored = new ArrayList<>(); // The linker reports these messages.
    return row.hasAttributes()
        && Switches.decide(table, row, settings.config(), ignored, ignored) != null;
  }

  /** Returns whether a module needs no table: it is named, as an API is, and has no entries. */
  private boolean offersOnlyClasses() throws IOException {
    Scan scan = files.descriptor.isNamed ? loader.scan(List.of(), List.of()) : null;
    return scan != null && scan.tables().isEmpty() && scan.faults().isEmpty();
  }
}
