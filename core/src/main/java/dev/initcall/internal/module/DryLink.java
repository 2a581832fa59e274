package dev.initcall.internal.module;

import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.message.LinkFailure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Modules that are linked against a host without starting either, for the tool and the build. */
public final class DryLink implements AutoCloseable {
  private final List<ModuleFiles> files;
  private final ModuleBatch batch;
  private final List<String> problems = new ArrayList<>();
  private final Lineup lineup;

  /**
   * Links modules as {@code loadAll} would, and lists what is wrong with them.
   *
   * @param paths jars, class folders, and directories that hold jars
   * @throws LinkFailure if a directory cannot be listed
   */
  public DryLink(Host host, List<Path> paths) {
    Lineup bare = new Lineup(List.of(), LinkMap.EMPTY.with(host.image()));
    files = ModuleFiles.openAll(paths.stream().flatMap(path -> modulesAt(path).stream()).toList());
    try {
      batch = new ModuleBatch(files, bare, host);
    } finally {
      ModuleFiles.releaseAll(files);
    }
    lineup = bare.with(batch.linkAll(problems));
  }

  /** Returns the modules that could be read, in the order in which they would start. */
  public List<LinkedModule> modules() {
    return lineup.modules();
  }

  /** Returns the host's image, and then those of the modules. */
  public LinkMap map() {
    return lineup.map();
  }

  /** Returns why the modules would be refused. The host's own problems are not among these. */
  public List<String> problems() {
    return problems.stream().distinct().toList();
  }

  /** Returns what a check warns of. This reads every class of the modules that are not isolated. */
  public List<String> warnings() {
    return modules().stream().flatMap(module -> module.warnings().stream()).toList();
  }

  @Override
  public void close() {
    batch.close();
  }

  private static List<Path> modulesAt(Path path) {
    boolean mayHoldJars = Files.isDirectory(path) && !Files.isDirectory(path.resolve("META-INF"));
    List<Path> jars = mayHoldJars ? ModuleSet.jarsIn(path) : List.of();
    return jars.isEmpty() ? List.of(path) : jars;
  }
}
