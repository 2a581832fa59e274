package dev.initcall.internal.module;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.Import;
import java.util.ArrayList;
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

  /**
   * The versions that it requires or imports from. They cannot be unloaded under it, and its code
   * sees no later ones.
   */
  final Set<ModuleLoader> uses = new LinkedHashSet<>();

  /** The modules that start or leave with this one, itself too. It is null while in the tables. */
  volatile @Nullable List<LinkedModule> companions;

  /** The views of its kernel, or null until the module begins to start. */
  volatile @Nullable Views views;

  boolean hasStarted;
  boolean wasReplaced;

  LinkedModule(Candidate candidate, Image image, boolean duplicatesEntries) {
    files = candidate.files;
    loader = candidate.loader;
    tables = candidate.found.tables();
    references = candidate.references;
    this.image = image;
    this.duplicatesEntries = duplicatesEntries;
    for (ModuleLoader required : loader.required) {
      if (files.descriptor.requires.containsKey(required.files.name())) {
        uses.add(required);
      }
    }
    for (Entry entry : image.entries()) {
      for (Import wanted : entry.imports()) {
        if (wanted.definition() instanceof Definition.Exported export
            && export.entry().module() != null) {
          uses.add((ModuleLoader) export.entry().contextLoader());
        }
      }
    }
    uses.remove(loader);
  }

  /** Returns the warnings to log when the module starts. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(files.warnings);
    warnings.addAll(image.warnings());
    return warnings;
  }

  String name() {
    return files.name();
  }

  /** Returns whether this module must start again when another does. */
  boolean dependsOn(LinkedModule other) {
    return uses.contains(other.loader) || references.needs(other.references);
  }
}
