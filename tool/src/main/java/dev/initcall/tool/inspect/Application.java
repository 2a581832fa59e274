package dev.initcall.tool.inspect;

import dev.initcall.LinkException;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.discover.SearchPath;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.module.DryLink;
import dev.initcall.internal.scan.ScanMessage;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An application, with its tables and modules linked as for a boot. No entry of it runs. */
public final class Application implements AutoCloseable {
  public final List<Path> classPath;
  public final URLClassLoader loader;
  public final StartSettings settings;
  public final Host host;
  private final DryLink linked;
  private final Map<File, String> noProcessorErrors;

  public static Application open(ApplicationSpec spec) throws IOException {
    return open(spec, Map.of());
  }

  /** Opens the application as it starts with the given {@code initcall.*} properties. */
  public static Application open(ApplicationSpec spec, Map<String, String> properties)
      throws IOException {
    List<Path> classPath = ClassPath.expand(spec.classPath());
    URLClassLoader loader = ClassPath.open(classPath);
    try {
      return new Application(spec, new StartSettings(spec, properties), classPath, loader);
    } catch (LinkException | IllegalArgumentException e) {
      loader.close();
      throw new LinkException(String.valueOf(e.getMessage()));
    }
  }

  private Application(
      ApplicationSpec spec, StartSettings settings, List<Path> classPath, URLClassLoader loader) {
    this.classPath = classPath;
    this.loader = loader;
    this.settings = settings;
    noProcessorErrors = spec.noProcessorErrors();
    List<Path> modules = spec.modules().stream().map(File::toPath).toList();
    settings.setup.classLoader = loader;
    if (!spec.providedSymbols().isEmpty()) {
      // Link once without the provided symbols, to learn as which types they are imported.
      Host bare = settings.setup.copy().open();
      try (DryLink first = new DryLink(bare, modules)) {
        settings.setup.provided.putAll(
            ProvidedSymbols.of(spec.providedSymbols(), first.map(), loader));
      } finally {
        closePlugins(bare);
      }
    }
    host = settings.setup.open();
    linked = new DryLink(host, modules);
  }

  public Listing map() {
    return new SectionMap(SectionListings.of(linked.map()), linkVerdict().errors());
  }

  public Listing nm() {
    return new SymbolList(SymbolMentions.of(linked.map(), host.settings()), linkVerdict().errors());
  }

  /** Returns the problems that a boot would find. Unlike {@link #check}, it scans no class. */
  public Verdict linkVerdict() {
    Verdict verdict = new Verdict(host.image().problems(), host.image().warnings());
    verdict.errors().addAll(linked.problems());
    linked.modules().forEach(module -> verdict.warnings().addAll(module.warnings()));
    return verdict;
  }

  /** Checks the application, and names each jar or folder that needs the processor. */
  public Verdict check() {
    Findings findings = linked.check();
    Verdict verdict = new Verdict(findings.errors(), findings.warnings());
    noProcessorErrors.keySet().stream()
        .filter(place -> lacksProcessor(SearchPath.canonical(place).getPath(), findings))
        .map(noProcessorErrors::get)
        .distinct()
        .forEach(verdict.errors()::add);
    return verdict;
  }

  @Override
  public void close() throws IOException {
    linked.close();
    closePlugins(host);
    loader.close();
  }

  /** Returns whether the check has found a lost entry in a jar or folder that has no table. */
  private boolean lacksProcessor(String origin, Findings findings) {
    return findings.errors().stream()
            .filter(error -> error.startsWith(ScanMessage.NOT_IN_TABLE.tag()))
            .anyMatch(error -> error.contains("(" + origin + ")"))
        && host.found().tables().stream().noneMatch(table -> table.origin().equals(origin));
  }

  /** The property {@code initcall.plugins} makes core open a class loader, which this closes. */
  private void closePlugins(Host owner) {
    if (!settings.setup.pluginJars.isEmpty()) {
      Jars.close((URLClassLoader) owner.loader());
    }
  }
}
