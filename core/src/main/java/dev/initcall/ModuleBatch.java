package dev.initcall;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.scan.Scan;
import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import dev.initcall.link.Linker;
import dev.initcall.link.ModuleOrder;
import dev.initcall.link.Plan;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Discovery;
import dev.initcall.table.Jars;
import dev.initcall.table.Row;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Modules that load together: all are linked before any starts, and all stay or none does. */
final class ModuleBatch {
  private static final String HOST = "";

  private final Lifecycle lifecycle;
  private final Linkage linkage;
  private final Set<String> names = new LinkedHashSet<>();

  /** Which module holds each entry, by its identity. */
  private final Map<String, String> holders = new HashMap<>();

  private final List<URLClassLoader> loaders = new ArrayList<>();
  private final Map<String, LoadedModule> opened = new LinkedHashMap<>();
  private final List<LoadedModule> started = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final List<InitResult> results = new ArrayList<>();
  private Image whole;

  ModuleBatch(Lifecycle lifecycle, Collection<LoadedModule> present) {
    this.lifecycle = lifecycle;
    linkage = lifecycle.linkage;
    whole = linkage.current();
    hold(HOST, linkage.host());
    for (LoadedModule module : present) {
      names.add(module.name);
      hold(module.name, module.image);
    }
  }

  /** Gives the modules in the order in which they started. It publishes nothing. */
  List<LoadedModule> load(List<Path> jars) {
    try {
      for (Path jar : jars) {
        open(jar);
      }
      for (Linked next : link()) {
        started.add(next.module);
        Boot boot = new Boot(lifecycle, next.module.image, next.visible, next.module.loader, true);
        results.addAll(boot.run(next.plan).results());
      }
      return started;
    } catch (RuntimeException | Error e) {
      rollBack();
      throw e;
    }
  }

  /** The kernel with these modules in it. */
  Image whole() {
    return whole;
  }

  BootReport report() {
    return new BootReport(results, List.of());
  }

  private void open(Path jar) {
    String name = Jars.baseName(jar);
    if (!names.add(name)) {
      problems.add("module " + name + " (" + jar + ") is already loaded; unload it first");
      return;
    }
    try {
      URL location = jar.toUri().toURL();
      ModuleLoader loader = new ModuleLoader(name, Jars.read(jar), location, linkage.loader());
      loaders.add(loader);
      Discovery found = Discovery.ofOwnJars(loader);
      if (!linkage.scanned().isEmpty()) {
        found.add(Scan.ofJar(loader, linkage.scanned(), jar), linkage.linker()::selects);
      }
      problems.addAll(found.problems());
      List<Row> rows = ownRows(jar, found, loader);
      loader.own(rows);
      Image image = linkage.linker().linkModule(rows);
      hold(name, image);
      opened.put(name, new LoadedModule(name, loader, image));
      image.warnings().addAll(found.warnings());
      for (String warning : image.warnings()) {
        Log.warning(warning);
      }
    } catch (LinkException | BadInputException e) {
      problems.add(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      problems.add(jar + ": cannot be read (" + e + "); copy or build it again");
    }
  }

  /** A jar may bundle classes of the host; the host's copies are the ones that load. */
  private List<Row> ownRows(Path jar, Discovery found, URLClassLoader loader) {
    List<Row> rows = new ArrayList<>();
    for (Row row : found.rows()) {
      String holder = holders.get(Linker.identity(row));
      if (holder == null && loader.equals(row.loader())) {
        rows.add(row);
      } else if (holder != null && !holder.equals(HOST)) {
        throw LinkException.of(
            row
                + " is already loaded, in module "
                + holder
                + "; unload that first, or move what both hold into the host");
      }
    }
    if (found.rows().isEmpty() && found.problems().isEmpty()) {
      throw LinkException.of(
          jar + " has no initcall table; build it with initcall-processor on the processor path");
    }
    if (rows.isEmpty() && found.problems().isEmpty()) {
      throw LinkException.of(
          jar + " is already loaded as part of the host; take it off the class path");
    }
    return rows;
  }

  private List<Linked> link() {
    Map<String, Image> images = new LinkedHashMap<>();
    for (LoadedModule module : opened.values()) {
      images.put(module.name, module.image);
    }
    List<Linked> linked = new ArrayList<>();
    for (String name :
        ModuleOrder.of(images, whole.symbols(linkage.provided()).names(), problems)) {
      LoadedModule module = opened.get(name);
      if (module != null) {
        whole = Image.join(List.of(whole, module.image));
        Plan plan = new Plan(module.image, whole, linkage.provided());
        problems.addAll(plan.problems());
        linked.add(new Linked(module, whole, plan));
      }
    }
    if (!problems.isEmpty()) {
      throw LinkException.of(List.copyOf(new LinkedHashSet<>(problems)));
    }
    return linked;
  }

  private void rollBack() {
    for (int i = started.size() - 1; i >= 0; i--) {
      lifecycle.shutDown(started.get(i).image, whole);
    }
    for (URLClassLoader loader : loaders) {
      LoadedModule.close(loader);
    }
  }

  private void hold(String module, Image image) {
    for (Entry entry : image.entries()) {
      // Two modules may each bundle the macro that declares a section.
      if (module.equals(HOST) || !entry.row().is(TableFormat.DECLARATION)) {
        holders.put(Linker.identity(entry.row()), module);
      }
    }
  }

  private record Linked(LoadedModule module, Image visible, Plan plan) {}
}
