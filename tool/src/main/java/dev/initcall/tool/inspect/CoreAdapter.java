package dev.initcall.tool.inspect;

import dev.initcall.internal.check.Check;
import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.discover.LinkedTables;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.module.DryLink;
import dev.initcall.internal.scan.Scan;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs core's link step and returns plain records. No other package of the tool knows that step.
 */
public final class CoreAdapter implements AutoCloseable {
  public static final String TABLE_LIST = LinkedTables.FILE;
  public static final String LIBRARY = LinkedTables.LIBRARY;
  public static final String SCAN_PACKAGE = Scan.class.getPackageName();

  private final Host host;
  private final Image image;
  private final DryLink linked;

  /** Links the tables that {@code loader} sees, and then the modules. It runs no entry. */
  public CoreAdapter(ApplicationSpec spec, ClassLoader loader, Map<String, Class<?>> providedTypes)
      throws BadInputException {
    Map<String, Definition> provided = new HashMap<>();
    providedTypes.forEach((name, type) -> provided.put(name, new Definition.Provided(type, name)));
    Map<String, String> config = new HashMap<>();
    List<String> warnings = new ArrayList<>();
    for (Path file : spec.configFiles()) {
      config.putAll(ConfigFile.read(file, warnings));
    }
    List<String> order =
        spec.orderFile() == null ? List.of() : LinkOrderFile.read(spec.orderFile(), warnings);
    host =
        new Host(
            loader,
            new Settings(
                Set.of(),
                Set.of(),
                order,
                config,
                provided,
                Set.of(),
                spec.scanned(),
                Set.copyOf(spec.shared()),
                serviceTypes(spec.services(), loader)),
            null,
            warnings);
    image = host.image();
    linked = new DryLink(host, spec.modules());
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

  static List<Path> jarsIn(Path folder) throws BadInputException {
    return Jars.in(folder);
  }

  static void requireSoundJar(Path jar) throws BadInputException {
    Jars.checkedUrl(jar);
  }

  /** Writes {@link #TABLE_LIST}, which spares a linked start the search for tables. */
  public static void writeTableList(Path folder, List<Path> jars) throws IOException {
    LinkedTables.write(folder, jars);
  }

  public SectionMap map() {
    return new SectionMap(SectionListings.of(linked.map()), linkVerdict());
  }

  public SymbolList nm() {
    return new SymbolList(SymbolMentions.of(linked.map(), host.settings()), linkVerdict());
  }

  public Verdict check() {
    Check check = linked.check();
    return new Verdict(check.errors(), check.warnings());
  }

  @Override
  public void close() {
    linked.close();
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
