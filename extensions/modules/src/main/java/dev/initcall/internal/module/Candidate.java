package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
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
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A module on its way into a kernel: its loader, its tables, and its problems. */
final class Candidate {
  final ModuleFiles files;
  final ModuleLoader loader;
  final Discovery found;
  final List<String> problems;

  /** The rows that are the module's own, selected and switched on. */
  final List<Row> liveRows = new ArrayList<>();

  /** The modules of the same batch without which this one cannot work. */
  final Set<String> dependencies = new LinkedHashSet<>();

  private final Host host;

  Candidate(ModuleFiles files, Host host, Precedence forTables) {
    this.files = files;
    this.host = host;
    // A module that requires others may bundle their tables too, and so must look outside first.
    boolean standsAlone = files.descriptor.requires().isEmpty();
    loader =
        new ModuleLoader(
            files, host.loader(), standsAlone ? forTables : new Precedence(false, Set.of()));
    found = new Discovery(loader);
    problems = new ArrayList<>(files.problems);
  }

  String name() {
    return files.name();
  }

  /** Loads the module's tables, and decides from them which classes are its own. */
  void discover(LinkMap present) {
    if (files.archives.isEmpty()) {
      return;
    }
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
      Precedence precedence =
          new Precedence(files.descriptor.isIsolated(), host.settings().shared());
      boolean hasTables = !found.tables().isEmpty();
      if (!takeOwnRows(precedence)
          && found.problems().isEmpty()
          && (hasTables || !offersOnlyClasses())) {
        problems.add(
            (hasTables ? ModuleMessage.MODULE_IN_HOST : ModuleMessage.MODULE_WITHOUT_TABLE)
                .format(files.path));
      }
      if (files.descriptor.isIsolated()) {
        shareLinkedTypes(precedence, present);
      }
      loader.follow(precedence);
    } catch (IOException | SecurityException e) {
      problems.add(ModuleMessage.MODULE_UNREADABLE.format(files.path, e));
    }
  }

  /** Returns the types of its entries and strong imports that the module cannot see. */
  Set<String> unseenTypes() {
    Set<String> types = new LinkedHashSet<>();
    for (Row row : liveRows) {
      if (row.hasAttributes()) {
        types.addAll(row.type() != null ? List.of(row.type()) : row.ownTypes());
        for (Parameter parameter : row.parameters()) {
          if (!parameter.isKernel() && !parameter.isWeak()) {
            types.add(parameter.type());
          }
        }
      }
    }
    for (Iterator<String> each = types.iterator(); each.hasNext(); ) {
      String type = each.next();
      String file = Archive.fileOf(type);
      if (type.startsWith("java.")
          || files.holderOf(file) != null
          || loader.outsideResource(file) != null) {
        each.remove();
      }
    }
    return types;
  }

  /** Links the module after the given images. Its problems are added to {@link #problems}. */
  LinkedModule link(LinkMap earlier) {
    Image image = Linker.link(found, host.settings(), earlier, name());
    problems.addAll(image.problems());
    return new LinkedModule(loader, image, found.tables(), earlier);
  }

  /** Fills {@link #liveRows} and the precedence. Returns whether any row is not the host's too. */
  private boolean takeOwnRows(Precedence precedence) {
    Settings settings = host.settings();
    Image hostImage = host.image();
    boolean hasAny = false;
    for (Iterator<Table> each = found.tables().iterator(); each.hasNext(); ) {
      Table table = each.next();
      if (!loader.equals(table.loader())) {
        each.remove(); // The jar bundles a table of the host, or of a module that it requires.
        continue;
      }
      for (Row row : table.rows()) {
        if (hostImage.holds(Linker.identity(row))) {
          continue;
        }
        hasAny = true;
        if (!row.isDeclaration()) {
          precedence.own(row);
        }
        if (!settings.excludes(row.name())
            && (!row.hasAttributes()
                || Switches.decide(table, row, settings, new ArrayList<>(), new ArrayList<>())
                    == null)) {
          liveRows.add(row);
        }
      }
    }
    return hasAny;
  }

  /** Returns whether a module needs no table: it is named, as an API is, and has no entries. */
  private boolean offersOnlyClasses() throws IOException {
    if (!files.descriptor.isNamed()) {
      return false;
    }
    Scan scan = loader.scan(List.of(), List.of());
    return scan.tables().isEmpty() && scan.faults().isEmpty();
  }

  private void shareLinkedTypes(Precedence precedence, LinkMap present) {
    Set<String> types = new HashSet<>();
    for (Row row : liveRows) {
      if (row.hasAttributes()) {
        String declared =
            row.type() != null || row.ownTypes().isEmpty()
                ? row.type()
                : SectionTypes.declaredIn(row.section(), present);
        // A section that declares no type may be read as any supertype of its entry.
        types.addAll(declared != null ? List.of(declared) : row.ownTypes());
        for (Parameter parameter : row.parameters()) {
          types.add(parameter.type());
        }
      }
    }
    // Nothing is loaded here, since a required module may not know its own precedence yet.
    for (String type : types) {
      if (!type.isEmpty()
          && !type.startsWith("java.")
          && !precedence.holdsEntries(type)
          && loader.outsideResource(Archive.fileOf(type)) != null) {
        precedence.shareLinked(type);
      }
    }
  }
}
