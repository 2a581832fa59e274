package dev.initcall.tool.inspect;

import dev.initcall.Kernel;
import dev.initcall.internal.boot.Boot;
import dev.initcall.internal.check.Check;
import dev.initcall.internal.classfile.References;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.discover.Place;
import dev.initcall.internal.discover.SearchPath;
import dev.initcall.internal.discover.StoredTables;
import dev.initcall.internal.discover.Urls;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.jvm.Watchdog;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.module.DryLink;
import dev.initcall.internal.rules.Rules;
import dev.initcall.internal.scan.Scan;
import dev.initcall.internal.setup.Setup;
import dev.initcall.internal.shutdown.Lifecycle;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs core's link step and returns plain records. It also holds what the package {@code link}
 * needs to know of core, since only this package uses core's rooms.
 */
public final class CoreAdapter implements AutoCloseable {
  public static final String TABLE_LIST = StoredTables.FILE;
  public static final String LIBRARY = StoredTables.LIBRARY;
  public static final String STORED_IMAGE = "initcall.image";
  public static final String MODULE_PACKAGE = DryLink.class.getPackageName();

  /** The JVM option that lets a start trust the jars, the table list and the stored image. */
  public static final String ALL_CHECKED = "-D" + StoredTables.CHECKED + "=true";

  /** The packages that any boot may need, even one of bare initcalls. */
  public static final List<String> BOOT_PACKAGES =
      Stream.of(Boot.class, Lifecycle.class, Watchdog.class).map(Class::getPackageName).toList();

  /** The packages that a start needs only to scan, to check, or to report a fault. */
  public static final List<String> RARE_PACKAGES =
      Stream.of(Scan.class, Rules.class, References.class, Check.class, BadInputException.class)
          .map(Class::getPackageName)
          .toList();

  private final Host host;
  private final Image image;
  private final DryLink linked;
  private final boolean hasOwnLoader;

  /**
   * Links the tables that {@code loader} sees, and then the modules. It runs no entry.
   *
   * @param properties the {@code initcall.*} properties of the start, each of which replaces the
   *     option of the same meaning
   */
  public static CoreAdapter link(
      ApplicationSpec spec, SettingFiles files, Map<String, String> properties, ClassLoader loader)
      throws BadInputException {
    requirePackages(spec.scanned(), ToolMessage.SCAN_OPTION);
    requirePackages(spec.shared(), ToolMessage.SHARE_OPTION);
    Map<String, Class<?>> providedTypes = Map.of();
    if (!spec.provided().isEmpty()) {
      // A first link shows as which types the provided symbols are imported.
      try (CoreAdapter first = new CoreAdapter(spec, files, Map.of(), loader, Map.of())) {
        providedTypes = ProvidedSymbols.types(spec.provided(), first.nm().mentions(), loader);
      }
    }
    return new CoreAdapter(spec, files, properties, loader, providedTypes);
  }

  private CoreAdapter(
      ApplicationSpec spec,
      SettingFiles files,
      Map<String, String> properties,
      ClassLoader loader,
      Map<String, Class<?>> providedTypes)
      throws BadInputException {
    Setup setup = new Setup();
    setup.classLoader = loader;
    providedTypes.forEach(
        (name, type) -> setup.provided.put(name, new Definition.Provided(type, name)));
    setup.shared.addAll(spec.shared());
    files.applyTo(setup, properties.keySet());
    if (!properties.containsKey("initcall.scan")) {
      setup.scan.addAll(spec.scanned());
    }
    if (!properties.containsKey("initcall.services")) {
      setup.services.addAll(serviceTypes(spec.services(), loader));
    }
    try {
      setup.applyProperties(usableHere(properties, setup.warnings));
      host = setup.open();
    } catch (Exception e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
    hasOwnLoader = !setup.pluginJars.isEmpty();
    image = host.image();
    linked = new DryLink(host, spec.modules());
  }

  /** A property may name a file that exists only where the application is to run. */
  private static Map<String, String> usableHere(
      Map<String, String> properties, List<String> warnings) {
    Map<String, String> usable = new HashMap<>(properties);
    for (String property : List.of(SettingFiles.CONFIG, SettingFiles.ORDER, "initcall.plugins")) {
      String paths = properties.getOrDefault(property, "");
      if (Stream.of(paths.split(File.pathSeparator, -1))
          .anyMatch(path -> !path.isBlank() && !new File(path).exists())) {
        usable.remove(property);
        warnings.add(ToolMessage.OPTION_NOT_CHECKED.format("-D" + property + "=" + paths));
      }
    }
    return usable;
  }

  private static Set<Class<?>> serviceTypes(List<String> names, ClassLoader loader)
      throws BadInputException {
    Set<Class<?>> types = new HashSet<>();
    for (String name : names) {
      Class<?> type =
          Names.isQualifiedName(name.strip()) ? TypeNames.load(name.strip(), loader) : null;
      if (type == null) {
        throw ToolMessage.SERVICES_OPTION.refusal(name);
      }
      types.add(type);
    }
    return types;
  }

  private static void requirePackages(List<String> names, ToolMessage otherwise)
      throws BadInputException {
    for (String name : names) {
      if (!Names.isQualifiedName(name)) {
        throw otherwise.refusal(name);
      }
    }
  }

  /** Writes {@link #TABLE_LIST}, which spares a linked start the search for tables. */
  public static void writeTableList(Path folder, List<Path> jars) throws IOException {
    StoredTables.write(folder, jars);
  }

  /** Returns the URLs in a manifest's {@code Class-Path}. */
  public static List<String> classPathOf(@Nullable Manifest manifest) {
    return Urls.inClassPath(manifest);
  }

  /**
   * Returns the real path that a URL in a jar's {@code Class-Path} names, or null if it is remote.
   */
  public static @Nullable File fileNamedBy(Path jar, String url) throws IOException {
    File file = Urls.fileOf(new URL(jar.toUri().toURL(), url));
    return file == null ? null : SearchPath.canonical(file);
  }

  /** Returns whether a start compares this jar or folder with others of the same name. */
  public static boolean isKnownByName(Path element) {
    return !Place.unversionedName(element.toString()).isEmpty();
  }

  /** Returns the environment variable that stands for an {@code initcall.*} property. */
  public static String variableOf(String property) {
    return Setup.variableOf(property);
  }

  /** Returns whether a jar or folder is left out for another version of it. */
  public boolean hasTwoVersions() {
    return !host.found().superseded().isEmpty();
  }

  public static boolean isCorePackage(String name) {
    String api = Kernel.class.getPackageName();
    return name.equals(api) || name.startsWith(api + ".internal.");
  }

  /** Returns whether all of the host's entries are initcalls that have no more than a level. */
  public boolean hasOnlyBareInitcalls() {
    return image.sectionNames().isEmpty()
        && image.initcalls().stream().noneMatch(call -> call.row().hasAttributes());
  }

  /** Returns the indexes of a class file's constants that name a class, a field or a method. */
  public static List<Integer> referencesIn(byte[] classFile) throws IOException {
    return References.in(classFile);
  }

  public SectionMap map() {
    return new SectionMap(SectionListings.of(linked.map()), linkVerdict());
  }

  public SymbolList nm() {
    return new SymbolList(SymbolMentions.of(linked.map(), host.settings()), linkVerdict());
  }

  public Verdict check() {
    Findings check = linked.check();
    return new Verdict(check.errors(), check.warnings());
  }

  @Override
  public void close() {
    linked.close();
    if (hasOwnLoader) {
      Jars.close((URLClassLoader) host.loader());
    }
  }

  /** Returns the jars and folders that have an annotated entry which no table holds. */
  public List<Path> placesWithLostEntries() {
    Set<String> held =
        host.found().tables().stream()
            .flatMap(table -> table.rows().stream())
            .map(Row::name)
            .collect(Collectors.toSet());
    return Scan.of(host.loader(), List.of()).tables().stream()
        .filter(table -> table.rows().stream().anyMatch(row -> !held.contains(row.name())))
        .map(table -> Path.of(table.origin()))
        .distinct()
        .toList();
  }

  /** Returns the canonical names of the classes whose entries are switched on. */
  public List<String> entryClasses() {
    return image.entries().stream().filter(Entry::isPresent).map(on -> on.row().owner()).toList();
  }

  private Verdict linkVerdict() {
    List<String> errors = new ArrayList<>(image.problems());
    List<String> warnings = new ArrayList<>(image.warnings());
    errors.addAll(linked.problems());
    linked.modules().forEach(module -> warnings.addAll(module.warnings()));
    return new Verdict(errors, warnings);
  }

  /** Returns the name of a row's jar or folder without its path, which differs between machines. */
  static String jarOf(Entry entry) {
    return new File(entry.table().origin()).getName();
  }
}
