package dev.initcall.tool.inspect;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.module.DryLink;
import dev.initcall.internal.scan.Scan;
import dev.initcall.internal.setup.Setup;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs core's link step and returns plain records. */
public final class CoreAdapter implements AutoCloseable {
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

  /** Leaves out a property whose file is absent, since it may exist where the application runs. */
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

  /** Returns whether a jar or folder is left out for another version of it. */
  public boolean hasTwoVersions() {
    return !host.found().superseded().isEmpty();
  }

  /** Returns whether nothing is scanned, and all entries are initcalls with only a level. */
  public boolean isPlainBoot() {
    return host.settings().scan().isEmpty()
        && image.sectionNames().isEmpty()
        && image.initcalls().stream().noneMatch(call -> call.row().hasAttributes());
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

  /** Returns every binary name that the class of an entry that is switched on may have. */
  public Stream<String> entryClasses() {
    return image.entries().stream()
        .filter(Entry::isPresent)
        .flatMap(entry -> Names.binaryNames(entry.row().owner()).stream());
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
