package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Linker;
import dev.initcall.internal.link.Scanning;
import dev.initcall.internal.link.Services;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.link.Switches;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.LinkFailure;
import dev.initcall.internal.message.ModuleMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Opens and links modules that load together. It runs none of their entries. */
final class ModuleBatch {
  private final LinkMap present;
  private final Host host;
  private final Set<String> names = new HashSet<>();
  private final Map<String, ModuleLoader> loaders = new LinkedHashMap<>();
  private final Map<String, Discovery> tables = new HashMap<>();
  private final Map<String, List<Row>> liveRows = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();

  private ModuleBatch(LinkMap present, Host host) {
    this.present = present;
    this.host = host;
    for (Image image : present.images()) {
      names.add(image.module());
    }
  }

  /** Returns the modules in the order to start them, or throws with no jar left open. */
  static List<OpenModule> link(List<Path> jars, LinkMap present, Host host) {
    ModuleBatch batch = new ModuleBatch(present, host);
    try {
      for (Path jar : jars) {
        batch.open(jar);
      }
      return batch.linkInOrder();
    } catch (RuntimeException | Error e) {
      for (ModuleLoader loader : batch.loaders.values()) {
        Jars.close(loader);
      }
      throw e;
    }
  }

  private void open(Path jar) {
    String name = Jars.baseName(jar);
    if (!names.add(name)) {
      problems.add(ModuleMessage.MODULE_LOADED.format(name, jar));
      return;
    }
    try {
      ModuleLoader loader =
          new ModuleLoader(name, Jars.read(jar), jar.toUri().toURL(), host.loader());
      loaders.put(name, loader);
      Discovery found = Discovery.ofOwnJars(loader);
      if (!host.settings().scan().isEmpty()) {
        Scanning.addModule(found, host.settings(), jar);
      }
      if (!host.settings().services().isEmpty()) {
        Services.addOwn(found, host.settings());
      }
      boolean hasTables = !found.tables().isEmpty();
      List<Row> own = new ArrayList<>();
      List<Row> live = new ArrayList<>();
      for (Iterator<Table> each = found.tables().iterator(); each.hasNext(); ) {
        Table table = each.next();
        if (loader.equals(table.loader())) {
          addOwnRows(table, own, live);
        } else {
          each.remove(); // The jar bundles a table of the host.
        }
      }
      if (own.isEmpty() && found.problems().isEmpty()) {
        problems.add(
            (hasTables ? ModuleMessage.MODULE_IN_HOST : ModuleMessage.MODULE_WITHOUT_TABLE)
                .format(jar));
      }
      loader.own(own);
      tables.put(name, found);
      liveRows.put(name, live);
    } catch (BadInputException e) {
      problems.add(e.getMessage());
    } catch (IOException e) {
      problems.add(ModuleMessage.MODULE_UNREADABLE.format(jar, e));
    }
  }

  private void addOwnRows(Table table, List<Row> own, List<Row> live) {
    Settings settings = host.settings();
    for (Row row : table.rows()) {
      if (!host.image().holds(Linker.identity(row))) {
        own.add(row);
        if (!settings.excludes(row.name())
            && Switches.decide(table, row, settings, new ArrayList<>(), new ArrayList<>())
                == null) {
          live.add(row);
        }
      }
    }
  }

  private List<OpenModule> linkInOrder() {
    List<OpenModule> linked = new ArrayList<>();
    LinkMap earlier = present;
    for (String name :
        ModuleOrder.of(liveRows, new SymbolTable(present, host.settings()), problems)) {
      Image image =
          Linker.link(Objects.requireNonNull(tables.get(name)), host.settings(), earlier, name);
      problems.addAll(image.problems());
      for (String warning : image.warnings()) {
        Log.warning(warning);
      }
      linked.add(new OpenModule(name, Objects.requireNonNull(loaders.get(name)), image));
      earlier = earlier.with(image);
    }
    if (!problems.isEmpty()) {
      throw LinkFailure.of(problems);
    }
    return linked;
  }
}
