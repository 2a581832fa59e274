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
import dev.initcall.internal.scan.Scan;
import dev.initcall.internal.scan.Scanning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A module on its way into a kernel: its loader, its tables, and its problems. */
final class Candidate {
  final ModuleFiles files;
  final ModuleLoader loader;
  final List<String> problems;

  /** The modules of the same batch without which this one cannot work. */
  final Set<String> dependencies = new LinkedHashSet<>();

  References references;

  private final Host host;
  private final Discovery found;

  /** The rows that are the module's own, selected and switched on. */
  private final List<Row> liveRows = new ArrayList<>();

  /** Whether it runs its own copy of an entry that the host or a required module has. */
  private boolean duplicatesEntries;

  Candidate(ModuleFiles files, Host host, Set<String> hostTables) {
    this.files = files;
    this.host = host;
    // An isolated module reads its own copy of each table. Any other takes a table that it bundles
    // from whoever else has it, and so must look outside first if it requires modules.
    Precedence forTables =
        files.descriptor.isIsolated()
            ? Precedence.forTables(Set.of())
            : files.descriptor.requires().isEmpty()
                ? Precedence.forTables(hostTables)
                : new Precedence(false, Set.of());
    loader = new ModuleLoader(files, host.loader(), forTables);
    found = new Discovery(loader);
    problems = new ArrayList<>(files.problems);
    references = new References(files.descriptor, List.of());
  }

  String name() {
    return files.name();
  }

  /** Loads the module's tables, and decides from them which classes are its own. */
  void discover(LinkMap present) {
    try {
      for (Archive archive : files.archives) {
        archive.addTablesTo(found);
      }
      if (!host.settings().scan().isEmpty()) {
        List<Table> existing = new ArrayList<>(host.found().tables());
        existing.addAll(found.tables());
        Scanning.addModule(found, host.settings(), loader.scan(host.settings().scan(), existing));
      }
      if (!host.settings().services().isEmpty()) {
        Services.addOwn(found, host.settings());
      }
      boolean hasTables = !found.tables().isEmpty();
      if (!takeOwnRows(present)
          && found.problems().isEmpty()
          && (hasTables || !offersOnlyClasses())) {
        problems.add(
            (hasTables ? ModuleMessage.MODULE_IN_HOST : ModuleMessage.MODULE_WITHOUT_TABLE)
                .format(files.path));
      }
      references = new References(files.descriptor, liveRows);
    } catch (IOException | SecurityException e) {
      problems.add(ModuleMessage.MODULE_UNREADABLE.format(files.path, e));
    }
  }

  /** Returns the types of its entries and strong imports that the module cannot see. */
  List<String> unseenTypes() {
    List<String> unseen = new ArrayList<>(0);
    for (String type : linkedTypes(LinkMap.EMPTY, false)) {
      if (!loader.holds(type) && loader.outsideHolderOf(type) == null) {
        unseen.add(type);
      }
    }
    return unseen;
  }

  /** Links the module after the given ones. Its problems are added to {@link #problems}. */
  LinkedModule link(ModuleSnapshot earlier) {
    LinkMap map = earlier.mapFor(loader, duplicatesEntries);
    Image image = Linker.link(found, host.settings(), map, name());
    Map<Row, Image> taken = rowsThatOthersHold(image, map);
    if (!taken.isEmpty() && mayDuplicate(taken)) {
      duplicatesEntries = true;
      map = earlier.mapFor(loader, true);
      image = Linker.link(found, host.settings(), map, name());
      taken = rowsThatOthersHold(image, map);
    }
    for (Map.Entry<Row, Image> each : taken.entrySet()) {
      problems.add(
          ModuleMessage.ENTRY_LOADED.format(
              each.getKey().name(), files.path, String.valueOf(each.getValue().module())));
    }
    problems.addAll(image.problems());
    LinkedModule module =
        new LinkedModule(loader, image, found.tables(), references, duplicatesEntries, map);
    loader.module = module;
    return module;
  }

  /** The linker leaves out each entry that an earlier image holds. */
  private Map<Row, Image> rowsThatOthersHold(Image image, LinkMap earlier) {
    Map<Row, Image> taken = new LinkedHashMap<>();
    for (Row row : liveRows) {
      String identity = Linker.identity(row);
      Image holder = image.holds(identity) ? null : earlier.holderOf(identity);
      if (holder != null) {
        taken.put(row, holder);
      }
    }
    return taken;
  }

  /** A jar without a name whose entries are all loaded is another version of that module. */
  private boolean mayDuplicate(Map<Row, Image> taken) {
    return (files.descriptor.isNamed() || taken.size() < liveRows.size())
        && taken.values().stream().allMatch(other -> Views.mayBothHold(loader, other.loader()));
  }

  /** Fills {@link #liveRows} and the precedence. Returns whether any row is only this module's. */
  private boolean takeOwnRows(LinkMap present) throws IOException {
    Precedence precedence = new Precedence(files.descriptor.isIsolated(), host.settings().shared());
    Map<Row, Table> bundled = new LinkedHashMap<>();
    boolean hasAny = false;
    for (Iterator<Table> each = found.tables().iterator(); each.hasNext(); ) {
      Table table = each.next();
      if (!loader.equals(table.loader())) {
        each.remove(); // The jar bundles a table of the host, or of a module that it requires.
        continue;
      }
      for (Row row : table.rows()) {
        String identity = Linker.identity(row);
        if (isHeldOutside(identity)) {
          bundled.put(row, table);
        } else {
          hasAny = true;
          take(table, row, identity, precedence);
        }
      }
    }
    if (files.descriptor.isIsolated()) {
      shareLinkedTypes(precedence, present);
      // The module's code uses its own copy of these classes, so that copy has to start and stop.
      for (Map.Entry<Row, Table> each : bundled.entrySet()) {
        Row row = each.getKey();
        if (!row.isDeclaration() && !precedence.isShared(row.owner())) {
          duplicatesEntries = true;
          take(each.getValue(), row, Linker.identity(row), precedence);
        }
      }
    }
    loader.precedence = precedence;
    return hasAny;
  }

  private boolean isHeldOutside(String identity) {
    for (ModuleLoader required : loader.required()) {
      if (required.precedence.entries.contains(identity)) {
        return true;
      }
    }
    return host.image().holds(identity);
  }

  private void take(Table table, Row row, String identity, Precedence precedence) {
    Settings settings = host.settings();
    if (!row.isDeclaration()) {
      precedence.own(row, identity);
    }
    if (!settings.excludes(row.name())
        && (!row.hasAttributes()
            || Switches.decide(table, row, settings.config(), new ArrayList<>(), new ArrayList<>())
                == null)) {
      liveRows.add(row);
    }
  }

  /** Returns whether a module needs no table: it is named, as an API is, and has no entries. */
  private boolean offersOnlyClasses() throws IOException {
    if (!files.descriptor.isNamed()) {
      return false;
    }
    Scan scan = loader.scan(List.of(), List.of());
    return scan.tables().isEmpty() && scan.faults().isEmpty();
  }

  private void shareLinkedTypes(Precedence precedence, LinkMap present) throws IOException {
    for (String type : linkedTypes(present, true)) {
      ClassLoader holder = precedence.holdsEntries(type) ? null : loader.outsideHolderOf(type);
      try {
        if (holder != null) {
          precedence.shareLinked(holder.loadClass(type));
        }
      } catch (ClassNotFoundException | LinkageError e) {
        throw new IOException("it is linked through " + type + ": " + Log.describe(e), e);
      }
    }
  }

  /** Returns the names of the types, outside the JDK, of the module's sections and symbols. */
  private Set<String> linkedTypes(LinkMap present, boolean withWeakImports) {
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
    for (Iterator<String> each = types.iterator(); each.hasNext(); ) {
      if (each.next().startsWith("java.")) {
        each.remove();
      }
    }
    return types;
  }
}
