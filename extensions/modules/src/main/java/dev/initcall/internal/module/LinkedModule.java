package dev.initcall.internal.module;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.Import;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Prerequisites;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One version of a module, with a loader of its own, whose entries are linked. */
public final class LinkedModule {
  final ModuleFiles files;
  final ModuleLoader loader;
  final Image image;
  final List<Table> tables;
  final References references;

  /** Whether it runs its own copy of an entry that the host or an earlier module has. */
  final boolean duplicatesEntries;

  /** The versions that it requires or imports from. Its code sees these, and no later ones. */
  final Set<ModuleLoader> linkedTo = new LinkedHashSet<>();

  /** The modules that it requires or imports from. They cannot be unloaded under it. */
  final Set<String> uses = new HashSet<>();

  /** The modules that have an initcall which it needs. It starts again when they do. */
  final Set<String> needs = new HashSet<>();

  /** The modules that start or leave with this one, itself too. It is null while in the tables. */
  volatile @Nullable List<LinkedModule> companions;

  /** The views of its kernel, once it has begun to start. */
  volatile @Nullable Views views;

  boolean hasStarted;
  boolean wasReplaced;

  LinkedModule(Candidate candidate, Image image, boolean duplicatesEntries, LinkMap earlier) {
    files = candidate.files;
    loader = candidate.loader;
    tables = candidate.found.tables();
    references = candidate.references;
    this.image = image;
    this.duplicatesEntries = duplicatesEntries;
    uses.addAll(files.descriptor.requires.keySet());
    linkedTo.addAll(loader.required);
    for (Entry entry : image.entries()) {
      Prerequisites prerequisites = entry.prerequisites();
      if (prerequisites != null) {
        addDependencies(prerequisites, earlier);
      }
    }
  }

  /** Returns what a start should log. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(files.warnings);
    warnings.addAll(image.warnings());
    return warnings;
  }

  String name() {
    return files.name();
  }

  private void addDependencies(Prerequisites prerequisites, LinkMap earlier) {
    for (Import wanted : prerequisites.imports()) {
      if (wanted.definition() instanceof Definition.Exported exported
          && addOwner(exported.entry(), uses)) {
        linkedTo.add((ModuleLoader) exported.entry().contextLoader());
      }
    }
    for (String name : prerequisites.needs()) {
      addOwner(earlier.initcall(name), needs);
    }
  }

  /** Adds the module that has an entry, and returns true, if that is another module. */
  private boolean addOwner(@Nullable Entry entry, Set<String> names) {
    String owner = entry == null ? null : entry.module();
    if (owner == null || owner.equals(name())) {
      return false;
    }
    names.add(owner);
    return true;
  }
}
