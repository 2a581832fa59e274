package dev.initcall.tool.inspect;

import dev.initcall.Kernel;
import dev.initcall.internal.boot.Boot;
import dev.initcall.internal.check.Check;
import dev.initcall.internal.classfile.References;
import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.discover.LinkedTables;
import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.jvm.Watchdog;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.link.StoredImage;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.module.DryLink;
import dev.initcall.internal.rules.Rules;
import dev.initcall.internal.scan.Scan;
import dev.initcall.internal.shutdown.Lifecycle;
import dev.initcall.tool.inspect.SectionMap.Line;
import dev.initcall.tool.inspect.SectionMap.Listing;
import dev.initcall.tool.inspect.SymbolList.Mention;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs core's link step and returns plain records. No other class of the tool knows that step. */
public final class CoreAdapter implements AutoCloseable {
  public static final String TABLE_LIST = LinkedTables.FILE;
  public static final String LIBRARY = LinkedTables.LIBRARY;
  public static final String STORED_IMAGE = StoredImage.FILE;
  public static final String MODULE_PACKAGE = DryLink.class.getPackageName();

  /** The JVM option that lets a start trust the jars, the table list and the stored image. */
  public static final String ALL_CHECKED = "-D" + LinkedTables.CHECKED + "=true";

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
                Set.of(),
                Set.of()),
            null,
            warnings);
    image = host.image();
    linked = new DryLink(host, spec.modules());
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

  public static boolean isCorePackage(String name) {
    String api = Kernel.class.getPackageName();
    return name.equals(api) || name.startsWith(api + ".internal.");
  }

  /** Returns whether all of the host's entries are initcalls that have no more than a level. */
  public boolean hasOnlyBareInitcalls() {
    return host.image().sectionNames().isEmpty()
        && host.image().initcalls().stream().noneMatch(call -> call.row().hasAttributes());
  }

  /** Returns the indexes of a class file's constants that name a class, a field or a method. */
  public static List<Integer> referencesIn(byte[] classFile) throws IOException {
    return References.in(classFile);
  }

  /** Lists the host's levels, then each module's, and then the other sections of all together. */
  public SectionMap map() {
    List<Listing> sections = new ArrayList<>();
    Set<String> names = new TreeSet<>();
    for (Image each : linked.map().images()) {
      for (List<Entry> level : each.levels()) {
        sections.add(new Listing(level.get(0).row().section(), initcallLines(each, level)));
      }
      names.addAll(each.sectionNames());
    }
    for (String name : names) {
      List<Entry> entries = linked.map().section(name);
      entries.removeIf(entry -> entry.row().isDeclaration());
      sections.add(new Listing(name, entries.stream().map(entry -> line(entry, null)).toList()));
    }
    return new SectionMap(sections, linkVerdict());
  }

  public SymbolList nm() {
    SymbolTable symbols = new SymbolTable(linked.map(), host.settings());
    List<Mention> mentions = new ArrayList<>();
    for (Entry entry : linked.map().section(Sections.SYMBOLS)) {
      if (entry.isPresent()) {
        mentions.add(definition(entry, symbols));
      }
    }
    // An importer is bound to what is there when it starts, whatever later modules define.
    LinkMap started = LinkMap.EMPTY;
    for (Image each : linked.map().images()) {
      started = started.with(each);
      SymbolTable visible = new SymbolTable(started, host.settings());
      for (Entry importer : each.entries()) {
        for (Parameter wanted : importer.row().parameters()) {
          if (importer.isPresent() && !wanted.isKernel()) {
            mentions.add(reference(importer, wanted, visible));
          }
        }
      }
    }
    mentions.sort(Comparator.comparing(Mention::symbol));
    return new SymbolList(mentions, linkVerdict());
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

  private static List<Line> initcallLines(Image image, List<Entry> level) {
    List<Line> lines = new ArrayList<>();
    Map<Entry, Integer> positions = new HashMap<>();
    Entry furthest = level.get(0);
    for (Entry initcall : level) {
      boolean overtaken = initcall.compareTo(furthest) < 0;
      furthest = overtaken ? furthest : initcall;
      Optional<Entry> lastAwaited =
          Stream.ofNullable(image.prerequisites(initcall))
              .flatMap(each -> each.waitsFor().stream())
              .filter(positions::containsKey)
              .max(Comparator.comparing(each -> positions.getOrDefault(each, 0)));
      lines.add(line(initcall, overtaken ? lastAwaited.map(Entry::name).orElse(null) : null));
      positions.put(initcall, positions.size());
    }
    return lines;
  }

  private static Line line(Entry entry, @Nullable String movedAfter) {
    Row row = entry.row();
    List<String> attributes = new ArrayList<>();
    if (!row.givenName().isEmpty()) {
      attributes.add("name=" + row.givenName());
    }
    row.keys().forEach(key -> attributes.add("key=" + key));
    if (entry.module() != null) {
      attributes.add("module=" + entry.module());
    }
    if (row.isCritical()) {
      attributes.add("critical");
    }
    if (row.isParallel()) {
      attributes.add("parallel");
    }
    if (row.isEarly()) {
      attributes.add("early");
    }
    return new Line(row.name(), jarOf(entry), attributes, entry.offReason(), movedAfter);
  }

  private static Mention definition(Entry entry, SymbolTable symbols) {
    Row row = entry.row();
    String symbol = row.givenName();
    boolean isFunction = row.isMethod() && !row.isProduced();
    char letter = row.isWeak() ? 'W' : isFunction ? 'T' : 'D';
    String note = row.namespace().isEmpty() ? "" : "  namespace " + row.namespace();
    if (symbols.get(symbol) instanceof Definition.Exported chosen
        && !chosen.entry().equals(entry)) {
      note += (letter == 'W' ? "  overridden by " : "  duplicate of ") + chosen.entry().name();
    }
    return new Mention(letter, symbol, row.name(), jarOf(entry), note, "");
  }

  private static Mention reference(Entry importer, Parameter wanted, SymbolTable symbols) {
    Definition definition = symbols.get(wanted.symbol());
    String note =
        definition instanceof Definition.Exported chosen
            ? "  from " + chosen.entry().name()
            : definition == null ? "  undefined" : "  provided";
    char letter = wanted.isWeak() ? 'w' : 'U';
    return new Mention(
        letter, wanted.symbol(), importer.name(), jarOf(importer), note, wanted.type());
  }

  /** Returns the name of a row's jar or folder without its path, which differs between machines. */
  private static String jarOf(Entry entry) {
    return new File(entry.table().origin()).getName();
  }
}
