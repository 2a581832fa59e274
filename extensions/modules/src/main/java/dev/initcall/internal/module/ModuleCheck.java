package dev.initcall.internal.module;

import dev.initcall.internal.check.Check;
import dev.initcall.internal.check.TableAudit;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Checks a host and its linked modules for {@code Kernel.check()} and the tool. */
final class ModuleCheck {
  private static final int MOST_NAMED = 10;

  private ModuleCheck() {}

  /** Checks the host, and adds the warnings about the modules. */
  static Findings of(Host host, List<LinkedModule> modules) {
    Findings ofHost = Check.of(host, modules.stream().flatMap(it -> it.tables.stream()).toList());
    Set<String> warnings = new LinkedHashSet<>(ofHost.warnings());
    for (LinkedModule module : modules) {
      warnings.addAll(module.warnings());
      warnings.addAll(module.image.unmatched());
      module.files.archives.forEach(archive -> warnOfClashes(archive, module.loader, warnings));
    }
    return new Findings(ofHost.errors(), List.copyOf(warnings));
  }

  /** Compares a module's tables with its classes, except those that it bundles from others. */
  static List<String> audit(LinkedModule module) {
    ModuleLoader loader = module.loader;
    Predicate<String> isOwn =
        owner ->
            loader.precedence.holdsEntries(owner)
                || Names.binaryNames(owner).stream()
                    .allMatch(it -> loader.outsideHolderOf(it) == null);
    List<Table> annotated = module.tables.stream().filter(it -> !it.isOfProviders()).toList();
    try {
      return new TableAudit(annotated, loader, isOwn, loader.scan(List.of(), annotated))
          .differences();
    } catch (IOException e) {
      return List.of(ModuleMessage.MODULE_UNREADABLE.format(module.files.path, e));
    }
  }

  /** Names the classes that a module has but cannot use, because another's differing copy wins. */
  private static void warnOfClashes(Archive archive, ModuleLoader loader, Set<String> warnings) {
    List<String> classes = new ArrayList<>();
    try {
      for (String name : archive.classNames()) {
        if (!loader.precedence.isOwnFirst(name)
            && !loader.precedence.isShared(name)
            && differs(name, archive, loader)) {
          classes.add(name);
        }
      }
    } catch (IOException e) {
      warnings.add(ModuleMessage.MODULE_UNREADABLE.format(archive.path, e));
    }
    if (!classes.isEmpty()) {
      classes.sort(Comparator.comparing((String it) -> it.contains("$")).thenComparing(it -> it));
      String names = String.join(", ", classes.subList(0, Math.min(classes.size(), MOST_NAMED)));
      names += classes.size() > MOST_NAMED ? " and " + (classes.size() - MOST_NAMED) + " more" : "";
      warnings.add(ModuleMessage.MODULE_CLASH.format(loader.files.name(), archive.path, names));
    }
  }

  private static boolean differs(String name, Archive archive, ModuleLoader loader)
      throws IOException {
    ClassLoader holder = loader.outsideHolderOf(name);
    String file = Archive.fileOf(name);
    try (InputStream used = holder == null ? null : holder.getResourceAsStream(file)) {
      Archive.Content own = used == null ? null : archive.read(file);
      return used != null && own != null && !Arrays.equals(own.bytes(), used.readAllBytes());
    }
  }
}
