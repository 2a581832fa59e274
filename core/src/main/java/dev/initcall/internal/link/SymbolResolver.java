package dev.initcall.internal.link;

import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.format.MethodVersion;
import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Binds parameters to the definitions of their symbols, and checks that each pair agrees. */
final class SymbolResolver {
  private final LinkMap whole;
  private final SymbolTable symbols;

  private final Settings settings;
  private final List<String> problems = new ArrayList<>();

  /** One message for each symbol whose exports are all off, however many entries import it. */
  private final Map<String, String> offMessages = new HashMap<>();

  private @Nullable Spelling spelling;
  private @Nullable Map<String, List<Entry>> switchedOff;

  SymbolResolver(LinkMap whole, Settings settings) {
    this.whole = whole;
    symbols = new SymbolTable(whole, settings);

    this.settings = settings;
  }

  /** Records each problem on the entry that has it, and adds it to the list of all. */
  void resolve(List<Entry> importers, List<String> allProblems) {
    for (Entry importer : importers) {
      for (Parameter wanted : importer.row().parameters()) {
        Definition definition = wanted.isKernel() ? null : bind(importer, wanted);
        importer.addImport(new Import(wanted, definition));
      }
      for (String problem : problems) {
        importer.addImportProblem(problem);
      }
      allProblems.addAll(problems);
      problems.clear();
    }
  }

  private @Nullable Definition bind(Entry importer, Parameter wanted) {
    Definition definition = definitionOf(importer, wanted);
    if (definition == null) {
      if (!wanted.isWeak()) {
        reportUnknown(importer, wanted.symbol());
      }
      return null;
    }
    String namespace = definition.namespace();
    if (!namespace.isEmpty() && !namespace.equals(wanted.namespace())) {
      problems.add(
          LinkMessage.NAMESPACE_NOT_IMPORTED.format(
              importer.describe(), definition.describe(wanted.symbol()), namespace));
    }
    if (checkType(importer, wanted, definition)) {
      checkVersions(importer, wanted, definition);
    }
    return definition;
  }

  /**
   * Finds the definition of an imported symbol. After obfuscation the row has the type's old name,
   * while {@code Kernel.Builder.provide} has used the new one.
   */
  private @Nullable Definition definitionOf(Entry importer, Parameter wanted) {
    Class<?> type =
        wanted.isSymbolNamedByType() && !settings.provided().isEmpty()
            ? importer.type(wanted.type())
            : null;
    Definition provided = type == null ? null : settings.provided().get(type.getName());
    return provided != null ? provided : symbols.get(wanted.symbol());
  }

  private void reportUnknown(Entry importer, String symbol) {
    if (switchedOff == null) {
      switchedOff = new HashMap<>();
      for (Image image : whole.images()) {
        for (Entry export : image.section(Sections.SYMBOLS)) {
          NameIndex.add(switchedOff, export.row().givenName(), export);
        }
      }
    }
    List<Entry> exports = switchedOff.get(symbol);
    if (exports != null) {
      problems.add(
          offMessages.computeIfAbsent(
              symbol,
              key ->
                  LinkMessage.EXPORT_IS_OFF.format(symbol, importer.describe(), whyOff(exports))));
      return;
    }
    if (spelling == null) {
      spelling = new Spelling(symbols.names());
    }
    problems.add(
        LinkMessage.UNKNOWN_SYMBOL.format(
            symbol, importer.describe(), spelling.suggestion(symbol)));
  }

  /**
   * Says why each export is off, and where each compared value was set, since it may be misspelt
   * there.
   */
  private String whyOff(List<Entry> exports) {
    Set<String> reasons = new LinkedHashSet<>();
    exports.forEach(export -> reasons.add(export + " is off because " + export.offReason()));
    for (Entry export : exports) {
      for (Condition condition : export.row().conditions()) {
        ConfigValue value = settings.config().get(condition.symbol());
        if (value != null && condition.value() != null) {
          reasons.add(condition.symbol() + " is set by " + value.place());
        }
      }
    }
    return String.join("; ", reasons);
  }

  private boolean checkType(Entry importer, Parameter wanted, Definition definition) {
    boolean sameName = wanted.type().equals(definition.typeName());
    if (sameName
        && definition instanceof Definition.Exported exported
        && Objects.equals(importer.table().loader(), exported.entry().table().loader())) {
      return true;
    }
    Class<?> expected = importer.type(wanted.type());
    Class<?> actual = definition.type();
    if (expected == null || actual == null || expected.isAssignableFrom(actual)) {
      return true;
    }
    String symbol = definition.describe(wanted.symbol());
    String clash = TypeCopies.describe(importer.describe(), symbol, expected, actual);
    problems.add(
        clash != null
            ? clash
            : LinkMessage.IMPORT_TYPE.format(
                importer.describe(), symbol, wanted.type(), definition.typeName()));
    return false;
  }

  private void checkVersions(Entry importer, Parameter wanted, Definition definition) {
    if (wanted.versions().isEmpty() || isUnversioned(importer, wanted, definition)) {
      return;
    }
    Collection<String> offered = definition.versions();
    Set<String> lacking = new TreeSet<>();
    for (String version : wanted.versions()) {
      if (!offered.contains(version)) {
        lacking.add(MethodVersion.methodName(version));
      }
    }
    if (!lacking.isEmpty()) {
      problems.add(
          LinkMessage.SYMBOL_VERSION.format(
              importer.describe(),
              definition.describe(wanted.symbol()),
              wanted.type(),
              String.join(", ", lacking)));
    }
  }

  /**
   * Returns whether the methods cannot be compared. Those of a provided symbol are read by
   * reflection, which gives other names once the type is obfuscated.
   */
  private static boolean isUnversioned(Entry importer, Parameter wanted, Definition definition) {
    if (definition instanceof Definition.Exported) {
      return false;
    }
    Class<?> type = importer.type(wanted.type());
    return type == null || !type.getName().equals(wanted.type());
  }
}
