package dev.initcall.internal.module;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.Import;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Prerequisites;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One version of a module, with a loader of its own, whose entries are linked. */
public final class LinkedModule {
  final ModuleLoader loader;
  final List<Table> tables;
  final References references;

  /** Whether it runs its own copy of an entry that the host or an earlier module has. */
  final boolean duplicatesEntries;

  /** The versions that it requires or imports from. Its code sees these, and no later ones. */
  final Set<LinkedModule> linkedTo = new LinkedHashSet<>();

  /** The modules that start or leave with this one, itself too. It is null while in the tables. */
  volatile @Nullable List<LinkedModule> companions;

  /** The views of its kernel, once it has begun to start. */
  volatile @Nullable Views views;

  boolean hasStarted;
  boolean wasReplaced;

  private final Image image;

  /** The modules that it requires or imports from. They cannot be unloaded under it. */
  private final Set<String> uses = new HashSet<>();

  /** The modules that have an initcall which it needs. */
  private final Set<String> needs = new HashSet<>();

  LinkedModule(
      ModuleLoader loader,
      Image image,
      List<Table> tables,
      References references,
      boolean duplicatesEntries,
      LinkMap earlier) {
    this.loader = loader;
    this.image = image;
    this.tables = tables;
    this.references = references;
    this.duplicatesEntries = duplicatesEntries;
    uses.addAll(descriptor().requiredNames());
    for (ModuleLoader required : loader.required()) {
      addLink(required);
    }
    for (Entry entry : image.entries()) {
      Prerequisites prerequisites = entry.prerequisites();
      if (prerequisites != null) {
        addDependencies(prerequisites, earlier);
      }
    }
  }

  public String name() {
    return descriptor().name();
  }

  public Descriptor descriptor() {
    return loader.files.descriptor;
  }

  public Path path() {
    return loader.files.path;
  }

  public Image image() {
    return image;
  }

  /** Returns the names of the modules that cannot be unloaded while this one is loaded. */
  public Set<String> uses() {
    return Collections.unmodifiableSet(uses);
  }

  /** Returns what a start should log. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(loader.files.warnings);
    warnings.addAll(image.warnings());
    return warnings;
  }

  /** Returns what a check warns of. This reads every class of a module that is not isolated. */
  List<String> checkWarnings() {
    List<String> warnings = warnings();
    warnings.addAll(image.unmatched());
    warnings.addAll(Clashes.warnings(loader));
    return warnings;
  }

  /** Returns whether this module must start again when one of these does. */
  boolean dependsOnAny(Set<String> names) {
    return !Collections.disjoint(names, uses) || !Collections.disjoint(names, needs);
  }

  private void addDependencies(Prerequisites prerequisites, LinkMap earlier) {
    for (Import wanted : prerequisites.imports()) {
      if (wanted.definition() instanceof Definition.Exported exported) {
        addOwner(exported.entry(), uses);
        addLink(exported.entry().contextLoader());
      }
    }
    for (String name : prerequisites.needs()) {
      addOwner(earlier.initcall(name), needs);
    }
  }

  private void addLink(ClassLoader other) {
    if (other instanceof ModuleLoader used
        && used.module != null
        && !used.equals(loader.getParent())) {
      linkedTo.add(used.module);
    }
  }

  private void addOwner(@Nullable Entry entry, Set<String> names) {
    if (entry != null && entry.module() != null && !entry.module().equals(name())) {
      names.add(entry.module());
    }
  }
}
