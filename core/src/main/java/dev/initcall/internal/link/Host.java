package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.StoredTables;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.message.InputMessage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The application without its modules: finds its tables and links them, once. */
public final class Host {
  private final ClassLoader loader;
  private final Settings settings;
  private final @Nullable String linkedFolder;
  private final List<String> warnings;
  private List<Path> pluginJars = List.of();
  private @Nullable Discovery found;
  private @Nullable Image image;

  /**
   * Takes what the search will need; the search itself happens on first use.
   *
   * @param linkedFolder the folder that {@code initcall link} wrote, if the JVM was started from
   *     one
   * @param warnings what was wrong in the properties and files that the settings came from
   */
  public Host(
      ClassLoader loader, Settings settings, @Nullable String linkedFolder, List<String> warnings) {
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

  /** Names the jars of the plugin folders, so that a folder which adds no table is reported. */
  public synchronized void expectTablesIn(List<Path> jars) {
    pluginJars = List.copyOf(jars);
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
      discovery.settleVersions();
      if (!settings.scan().isEmpty()) {
        ScanExtension.load("scan").addEntries(discovery, settings);
      }
      if (!settings.services().isEmpty()) {
        Services.addAll(discovery, settings);
      }
      discovery.warnIfEmpty();
      discovery.warnings().addAll(warnings);
      if (!pluginJars.isEmpty()) {
        warnOfFoldersWithoutTable(discovery);
      }
      if (!settings.config().isEmpty()) {
        Switches.warnOfMisspellings(discovery.tables(), settings.config(), discovery.warnings());
      }
      found = discovery;
    }
    return found;
  }

  /** A single jar may be a library of the plugins, so only a whole folder is reported. */
  private void warnOfFoldersWithoutTable(Discovery discovery) {
    Set<File> origins = new HashSet<>();
    for (Table table : discovery.tables()) {
      origins.add(canonical(new File(table.origin())));
    }
    Set<Path> folders = new LinkedHashSet<>();
    Set<Path> withTable = new HashSet<>();
    for (Path jar : pluginJars) {
      boolean hasTable = origins.contains(canonical(jar.toFile()));
      (hasTable ? withTable : folders).add(jar.toAbsolutePath().getParent());
    }
    folders.removeAll(withTable);
    for (Path folder : folders) {
      discovery.warnings().add(InputMessage.PLUGINS_WITHOUT_TABLE.format(folder));
    }
  }

  private static File canonical(File file) {
    try {
      return file.getCanonicalFile();
    } catch (IOException e) {
      return file;
    }
  }

  /** Returns the image, whatever its problems. Nothing is logged. */
  public synchronized Image image() {
    if (image == null) {
      image = Linker.link(found(), settings, LinkMap.EMPTY, null);
    }
    return image;
  }
}
