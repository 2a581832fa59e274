package dev.initcall.tool.inspect;

import dev.initcall.Kernel;
import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.link.Definition;
import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import dev.initcall.link.Import;
import dev.initcall.link.Linker;
import dev.initcall.link.Plan;
import dev.initcall.link.SymbolTable;
import dev.initcall.link.UnmatchedOrder;
import dev.initcall.rules.TableFormat;
import dev.initcall.scan.Scan;
import dev.initcall.table.Discovery;
import dev.initcall.table.Jars;
import dev.initcall.table.LinkedTables;
import dev.initcall.table.Row;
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
import org.jspecify.annotations.Nullable;

/** Runs core's link step and returns plain records. No other class of the tool knows that step. */
public final class CoreAdapter {
  public static final String TABLE_LIST = LinkedTables.FILE;
  public static final String LIBRARY = LinkedTables.LIBRARY;
  public static final String SCAN_PACKAGE = Scan.class.getPackageName();

  private final ClassLoader loader;
  private final Kernel.Builder builder = Kernel.builder();
  private final Linker linker;
  private final Map<String, Definition> provided = new HashMap<>();
  private final Discovery found;
  private final Image image;
  private final Plan plan;

  /** Links the tables that {@code loader} sees. It runs no entry. */
  public CoreAdapter(ApplicationSpec spec, ClassLoader loader, Map<String, Class<?>> providedTypes)
      throws BadInputException {
    providedTypes.forEach((name, type) -> provided.put(name, new Definition.Provided(type, name)));
    this.loader = loader;
    Map<String, String> config = new HashMap<>();
    for (Path file : spec.configFiles()) {
      config.putAll(ConfigFile.read(file));
    }
    List<String> order =
        spec.orderFile() == null ? List.of() : LinkOrderFile.read(spec.orderFile());
    found = Discovery.of(loader);
    if (!spec.scanned().isEmpty()) {
      Scan.of(loader, spec.scanned()).addTo(found, owner -> true);
    }
    found.warnIfEmpty();
    found.warnings().addAll(new UnmatchedOrder(order, found.rows()).misspelt());
    builder.classLoader(loader).config(spec.configFiles().toArray(Path[]::new));
    builder.linkOrder(order.toArray(String[]::new)).scan(spec.scanned().toArray(String[]::new));
    linker = new Linker(List.of(), List.of(), order, config);
    image = linker.link(found);
    plan = new Plan(image, image, provided);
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
    List<Listing> sections = new ArrayList<>();
    for (List<Entry> level : plan.levels()) {
      sections.add(new Listing(level.get(0).row().section(), initcallLines(level)));
    }
    for (String name : new TreeSet<>(image.sectionNames())) {
      List<Entry> entries = new ArrayList<>(image.section(name));
      entries.removeIf(entry -> entry.row().is(TableFormat.DECLARATION));
      sections.add(new Listing(name, entries.stream().map(entry -> line(entry, null)).toList()));
    }
    return new SectionMap(sections, new Verdict(plan.problems(), image.warnings()));
  }

  public SymbolList nm() {
    SymbolTable symbols = image.symbols(provided);
    List<Mention> mentions = new ArrayList<>();
    for (Entry entry : image.section(TableFormat.SYMBOL_SECTION)) {
      if (entry.isPresent()) {
        mentions.add(definition(entry, symbols));
      }
    }
    for (Entry initcall : image.initcalls()) {
      for (Import wanted : Import.allOf(initcall.row())) {
        if (initcall.isPresent() && !wanted.isKernel()) {
          mentions.add(reference(initcall.row(), wanted, symbols));
        }
      }
    }
    mentions.sort(Comparator.comparing(Mention::symbol));
    return new SymbolList(mentions, new Verdict(plan.problems(), image.warnings()));
  }

  public Verdict check() {
    // A kernel cannot be given a symbol without a value, so our plan's problems replace its own.
    Image bare = linker.link(found);
    List<String> replaced = new Plan(bare, bare, Map.of()).problems();
    List<String> errors = new ArrayList<>(plan.problems());
    List<String> warnings = new ArrayList<>();
    try (Kernel kernel = builder.build()) {
      kernel.check().stream()
          .filter(each -> !replaced.contains(each.message()))
          .forEach(each -> (each.isError() ? errors : warnings).add(each.message()));
    }
    return new Verdict(errors, warnings);
  }

  /** Returns the jars and folders that have an annotated entry which no table holds. */
  public List<Path> placesWithLostEntries() {
    List<Row> annotated = new ArrayList<>(Scan.of(loader, List.of()).rows());
    Set<String> held = found.rows().stream().map(Row::name).collect(Collectors.toSet());
    annotated.removeIf(row -> held.contains(row.name()));
    return annotated.stream().map(row -> Path.of(row.origin())).distinct().toList();
  }

  /** Returns the canonical names of the classes whose entries are switched on. */
  public List<String> entryClasses() {
    return image.entries().stream().filter(Entry::isPresent).map(on -> on.row().owner()).toList();
  }

  private static List<Line> initcallLines(List<Entry> level) {
    List<Line> lines = new ArrayList<>();
    Map<Entry, Integer> positions = new HashMap<>();
    Entry furthest = level.get(0);
    for (Entry initcall : level) {
      boolean overtaken = initcall.compareTo(furthest) < 0;
      furthest = overtaken ? furthest : initcall;
      Optional<Entry> lastAwaited =
          initcall.waitsFor().stream()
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
    row.texts(TableFormat.NAME).forEach(name -> attributes.add("name=" + name));
    row.texts(TableFormat.KEY).forEach(key -> attributes.add("key=" + key));
    for (String flag : List.of(TableFormat.CRITICAL, TableFormat.PARALLEL, TableFormat.EARLY)) {
      if (row.has(flag)) {
        attributes.add(flag.substring(1));
      }
    }
    return new Line(row.name(), jarOf(row), attributes, entry.offReason(), movedAfter);
  }

  private static Mention definition(Entry entry, SymbolTable symbols) {
    Row row = entry.row();
    String symbol = row.text(TableFormat.NAME);
    boolean isFunction = row.is(TableFormat.METHOD) && !entry.isProducer();
    char letter = row.has(TableFormat.WEAK) ? 'W' : isFunction ? 'T' : 'D';
    String note =
        row.has(TableFormat.NAMESPACE) ? "  namespace " + row.text(TableFormat.NAMESPACE) : "";
    if (symbols.get(symbol) instanceof Definition.Exported chosen
        && !chosen.entry().equals(entry)) {
      note += (letter == 'W' ? "  overridden by " : "  duplicate of ") + chosen.entry().name();
    }
    return new Mention(letter, symbol, row.name(), jarOf(row), note, "");
  }

  private static Mention reference(Row row, Import wanted, SymbolTable symbols) {
    Definition definition = symbols.get(wanted.symbol());
    String note =
        definition instanceof Definition.Exported chosen
            ? "  from " + chosen.entry().name()
            : definition == null ? "  undefined" : "  provided";
    char letter = wanted.isWeak() ? 'w' : 'U';
    String type = row.cells().get(row.cells().indexOf(TableFormat.IMPORT + wanted.symbol()) + 1);
    return new Mention(letter, wanted.symbol(), row.name(), jarOf(row), note, type);
  }

  /** Returns the name of a row's jar or folder without its path, which differs between machines. */
  private static String jarOf(Row row) {
    return new File(row.origin()).getName();
  }
}
