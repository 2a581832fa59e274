package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.discover.StoredTables;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The host is the application without its loadable modules. This class finds the tables of the host
 * and links them, once.
 */
public final class Host {
  private final ClassLoader loader;
  private final Settings settings;
  private final @Nullable String linkedFolder;
  private final List<String> warnings;
  private final List<Path> pluginJars;
  private @Nullable Discovery found;
  private @Nullable Image image;

  /**
   * Takes what the search will need; the search itself happens on first use.
   *
   * @param linkedFolder the folder that {@code initcall link} wrote, if the JVM was started from
   *     one
   * @param pluginJars the jars of the plugin folders, which are expected to have tables
   * @param warnings what was wrong in the properties and files that the settings came from
   */
  public Host(
      ClassLoader loader,
      Settings settings,
      @Nullable String linkedFolder,
      List<Path> pluginJars,
      List<String> warnings) {
    this.pluginJars = List.copyOf(pluginJars);
    this.warnings = List.copyOf(warnings);
    this.loader = loader;
    this.settings = settings;
    this.linkedFolder = linkedFolder;
  }

  /** Returns the context class loader if that can see initcall, else initcall's own. */
  public static ClassLoader defaultLoader() {
    ClassLoader own = Host.class.getClassLoader();
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    own = own != null ? own : ClassLoader.getSystemClassLoader();
    if (context == null || context.equals(own)) {
      return own;
    }
    try {
      return context.loadClass(Host.class.getName()) == Host.class ? context : own;
    } catch (ClassNotFoundException e) {
      return own;
    }
  }

  public ClassLoader loader() {
    return loader;
  }

  public Settings settings() {
    return settings;
  }

  /** Returns every table there is, whether or not its rows are selected. */
  public synchronized Discovery found() {
    if (found == null) {
      Discovery discovery =
          linkedFolder != null && loader.equals(ClassLoader.getSystemClassLoader())
              ? StoredTables.discover(linkedFolder, loader)
              : Discovery.of(loader);
      if (!settings.scan().isEmpty()) {
        ScanExtension.load("scan").addEntries(discovery, settings);
      }
      if (!settings.services().isEmpty()) {
        Services.addAll(discovery, settings);
      }
      discovery.warnIfEmpty();
      discovery.warnings().addAll(warnings);
      if (!pluginJars.isEmpty()) {
        Jars.warnOfFoldersWithoutTable(pluginJars, discovery);
      }
      found = discovery;
    }
    return found;
  }

  /** Returns the image, whatever its problems. Nothing is logged. */
  public synchronized Image image() {
    if (image == null) {
      image = Linker.link(found(), settings, LinkMap.EMPTY, null);
    }
    return image;
  }
}
