package dev.initcall;

import dev.initcall.internal.scan.Scan;
import dev.initcall.link.Definition;
import dev.initcall.link.Image;
import dev.initcall.link.Linker;
import dev.initcall.link.Plan;
import dev.initcall.link.UnmatchedOrder;
import dev.initcall.table.Discovery;
import dev.initcall.table.LinkedTables;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kernel's linked tables: made on first use, and replaced whole as modules come and go. */
final class Linkage {
  private final ClassLoader loader;
  private final @Nullable URLClassLoader pluginLoader;
  private final @Nullable String linkedFolder;
  private final List<String> scanned;
  private final List<String> linkOrder;
  private final Map<String, String> config;
  private final Map<String, Definition> provided;
  private final Linker linker;

  /** What the calling thread's initcall or exit call sees: its own module, published or not. */
  @SuppressWarnings("ThreadLocalUsage") // One for each kernel, and removed after every use.
  private final ThreadLocal<Image> ofRunningCall = new ThreadLocal<>();

  private @Nullable Image host;
  private @Nullable Plan plan;
  private volatile @Nullable Image published;

  Linkage(Kernel.Builder settings) {
    ClassLoader base = settings.classLoader != null ? settings.classLoader : defaultLoader();
    pluginLoader =
        settings.pluginJars.isEmpty() ? null : Inputs.open("plugins", settings.pluginJars, base);
    loader = pluginLoader != null ? pluginLoader : base;
    linkedFolder = settings.linkedFolder;
    scanned = List.copyOf(settings.scan);
    linkOrder = List.copyOf(settings.linkOrder);
    config = new HashMap<>(settings.configFromFiles);
    config.putAll(settings.configFromCode);
    provided = new HashMap<>(settings.provided);
    linker = new Linker(settings.include, settings.exclude, linkOrder, config);
  }

  ClassLoader loader() {
    return loader;
  }

  Linker linker() {
    return linker;
  }

  List<String> linkOrder() {
    return linkOrder;
  }

  /** The packages in which classes need no table. */
  List<String> scanned() {
    return scanned;
  }

  Map<String, String> config() {
    return config;
  }

  Map<String, Definition> provided() {
    return provided;
  }

  /** Every row there is, selected or not. */
  Discovery discover() {
    Discovery found =
        linkedFolder != null && loader.equals(ClassLoader.getSystemClassLoader())
            ? LinkedTables.discover(linkedFolder, loader)
            : Discovery.of(loader);
    if (!scanned.isEmpty()) {
      found.add(Scan.of(loader, scanned), linker::selects);
    }
    found.warnIfEmpty();
    return found;
  }

  /** The entries without modules, whatever their problems. */
  synchronized Image host() {
    if (host == null) {
      Discovery found = discover();
      host = linker.link(found);
      published = host;
      warnAbout(found, host);
    }
    return host;
  }

  synchronized Plan plan() {
    if (plan == null) {
      plan = new Plan(host(), host(), provided);
    }
    return plan;
  }

  /** The image for a look-up, which must not come up short in silence. */
  Image current() {
    Image image = ofRunningCall.get();
    image = image != null ? image : published;
    image = image != null ? image : host();
    if (!image.problems().isEmpty()) {
      throw LinkException.of(image.problems());
    }
    return image;
  }

  void publish(Image image) {
    published = image;
  }

  boolean isInsideCall() {
    return ofRunningCall.get() != null;
  }

  /** Marks this thread as running calls that see the given image, until {@link #leave}. */
  void enter(Image image) {
    ofRunningCall.set(image);
  }

  void leave() {
    ofRunningCall.remove();
  }

  void closePluginJars() {
    if (pluginLoader != null) {
      LoadedModule.close(pluginLoader);
    }
  }

  private void warnAbout(Discovery found, Image image) {

    if (!linkOrder.isEmpty()) {
      image.warnings().addAll(new UnmatchedOrder(linkOrder, found.rows()).misspelt());
    }
    for (String warning : image.warnings()) {
      Log.warning(warning);
    }
  }

  private static ClassLoader defaultLoader() {
    ClassLoader own = Linkage.class.getClassLoader();
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    own = own != null ? own : ClassLoader.getSystemClassLoader();
    if (context == null || context.equals(own)) {
      return own;
    }
    try {
      return context.loadClass(Linkage.class.getName()) == Linkage.class ? context : own;
    } catch (ClassNotFoundException e) {
      return own;
    }
  }
}
