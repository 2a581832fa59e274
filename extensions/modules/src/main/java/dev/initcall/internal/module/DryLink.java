package dev.initcall.internal.module;

import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Services;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Modules that are linked against a host without starting either, for the tool and the build. */
public final class DryLink implements AutoCloseable {
  private final Host host;
  private final ModuleBatch batch;
  private final List<ModuleFiles> files;
  private final Set<String> problems = new LinkedHashSet<>();
  private final ModuleSnapshot linked;

  /**
   * Links modules as {@code loadAll} would, and lists what is wrong with them.
   *
   * @param paths jars, class folders, and directories that hold jars
   */
  public DryLink(Host host, List<Path> paths) {
    ModuleSnapshot bare = new ModuleSnapshot(LinkMap.EMPTY.with(host.image()));
    this.host = host;
    files =
        ModuleFiles.readAll(
            paths.stream().flatMap(DryLink::modulesAt).toList(), /* allowsSameName= */ false);
    files.forEach(each -> problems.addAll(each.problems));
    batch =
        new ModuleBatch(files.stream().filter(it -> it.problems.isEmpty()).toList(), bare, host);
    linked = bare.with(ModuleBatch.link(batch.order, bare));
    batch.order.forEach(candidate -> problems.addAll(candidate.problems));
  }

  /** Returns the modules that could be read, in the order in which they would start. */
  public List<LinkedModule> modules() {
    return linked.modules;
  }

  /** Returns the host's image, and then those of the modules. */
  public LinkMap map() {
    return linked.map;
  }

  /** Returns why the modules would be refused. The host's own problems are not among these. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** Checks the host and the modules. This reads all their class files. */
  public Findings check() {
    Findings found = ModuleCheck.of(host, modules());
    Set<String> errors = new LinkedHashSet<>(found.errors());
    errors.addAll(problems);
    for (LinkedModule module : modules()) {
      errors.addAll(ModuleCheck.audit(module));
      errors.addAll(Services.faults(module.image));
    }
    return new Findings(List.copyOf(errors), found.warnings());
  }

  @Override
  public void close() {
    batch.close();
    files.forEach(ModuleFiles::discard);
  }

  private static Stream<Path> modulesAt(Path path) {
    boolean mayHoldJars = Files.isDirectory(path) && !Files.isDirectory(path.resolve("META-INF"));
    List<Path> jars = mayHoldJars ? ModuleSet.jarsIn(path) : List.of();
    return jars.isEmpty() ? Stream.of(path) : jars.stream();
  }
}
