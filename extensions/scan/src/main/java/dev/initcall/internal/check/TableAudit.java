package dev.initcall.internal.check;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.AnnotationValue;
import dev.initcall.internal.format.MethodVersion;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.link.Linker;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.scan.Scan;
import dev.initcall.internal.scan.ScanMessage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares the rows in tables with the rows that the class files would give now. */
public final class TableAudit {
  /** A row, with its table. */
  private record Listed(Row row, Table table) {
    String description() {
      return table.describe(row);
    }
  }

  private final ClassLoader loader;
  private final Predicate<String> selected;
  private final Scan scan;
  private final Map<String, Listed> inTables;
  private final Map<String, Listed> inClasses;

  /**
   * Compares the tables with the classes that the scan has read.
   *
   * @param selected takes a class's canonical name, and returns whether to compare its entries
   */
  public TableAudit(List<Table> tables, ClassLoader loader, Predicate<String> selected, Scan scan) {
    this.loader = loader;
    this.selected = selected;
    this.scan = scan;
    inTables = byIdentity(tables);
    inClasses = byIdentity(scan.tables());
  }

  /** Returns an error for each misuse, lost entry, stale row and file that could not be read. */
  public List<String> differences() {
    Set<String> errors = new LinkedHashSet<>();
    Set<String> faulty = new HashSet<>();
    for (Scan.Fault fault : scan.faults()) {
      if (selected.test(fault.owner())) {
        faulty.add(fault.owner());
        errors.add(fault.message());
      }
    }
    inClasses.forEach(
        (identity, annotated) -> {
          if (!inTables.containsKey(identity)) {
            String option =
                annotated.row.isIndexed() ? " and -Ainitcall.index=" + annotated.row.section() : "";
            errors.add(ScanMessage.NOT_IN_TABLE.format(annotated.description(), option));
          }
        });
    for (Listed listed : inTables.values()) {
      String reason = faulty.contains(listed.row.owner()) ? null : staleness(listed);
      if (reason != null) {
        errors.add(ScanMessage.STALE_ENTRY.format(listed.description(), reason));
      }
    }
    errors.addAll(movedRows());
    errors.addAll(gaps(/* areErrors= */ true));
    ServiceAudit services = new ServiceAudit(loader);
    for (Listed listed : inTables.values()) {
      if (services.isUnlisted(listed.row)) {
        errors.add(
            ScanMessage.SERVICE_NOT_LISTED.format(
                listed.description(), Objects.requireNonNull(listed.row.type())));
      }
    }
    return List.copyOf(errors);
  }

  /** Returns either the errors or the warnings about classes that were not read or registered. */
  List<String> gaps(boolean areErrors) {
    return scan.gaps().stream()
        .filter(gap -> gap.failsCheck() == areErrors)
        .filter(gap -> gap.owner() == null || selected.test(gap.owner()))
        .map(Scan.Gap::message)
        .toList();
  }

  private Map<String, Listed> byIdentity(List<Table> tables) {
    Map<String, Listed> rows = new TreeMap<>();
    for (Table table : tables) {
      for (Row row : table.rows()) {
        // The declaration of an indexed annotation comes from an option, which no class file shows.
        if (selected.test(row.owner()) && !(row.isIndexed() && row.isDeclaration())) {
          rows.putIfAbsent(Linker.identity(row), new Listed(row, table));
        }
      }
    }
    return rows;
  }

  /**
   * Returns an error for each row that has moved ahead of an earlier one of its class and section.
   */
  private List<String> movedRows() {
    List<Listed> inOldOrder = new ArrayList<>(inTables.values());
    inOldOrder.sort(Comparator.comparing(listed -> listed.row.sortKey()));
    Map<List<String>, Integer> highestPositions = new HashMap<>();
    List<String> errors = new ArrayList<>();
    for (Listed listed : inOldOrder) {
      Listed annotated = inClasses.get(Linker.identity(listed.row));
      if (annotated != null) {
        int position = annotated.row.position();
        List<String> classAndSection = List.of(listed.row.owner(), listed.row.section());
        int highestSoFar = highestPositions.merge(classAndSection, position, Math::max);
        if (position < highestSoFar) {
          errors.add(
              ScanMessage.STALE_ENTRY.format(
                  listed.description(), "its place in the source has changed"));
        }
      }
    }
    return errors;
  }

  /** Returns why a row no longer describes its class, or null if it does. */
  private @Nullable String staleness(Listed inTable) {
    Row listed = inTable.row;
    Listed annotated = inClasses.get(Linker.identity(listed));
    if (!scan.hasRead(listed.owner())) {
      // A shrinker may remove the class of an entry that the build has switched off.
      return listed.isLeftOutOfBuild() || exists(listed.owner()) ? null : "its class is gone";
    }
    boolean isCertain = !scan.isUncertain(listed.name());
    if (annotated == null) {
      return isCertain ? "its class no longer has that annotated entry" : null;
    }
    Row real = annotated.row;
    boolean areParametersKnown =
        isCertain || listed.parameters().size() == real.parameters().size();
    if (areParametersKnown && !RowComparison.haveSameParameters(listed, real)) {
      return "its parameters have changed";
    }
    if (isCertain
        && !(RowComparison.haveSameAttributes(listed, real) && keepsMetadata(inTable, annotated))) {
      return "its annotations have changed";
    }
    return isCertain && !(keepsTypes(listed, real) && keepsMethods(listed, real))
        ? "its type has changed"
        : null;
  }

  /**
   * Returns whether the class still has the macros that the table records. A relocated class is not
   * compared, since relocation may rewrite a text in its file but not the table's copy.
   */
  private static boolean keepsMetadata(Listed listed, Listed real) {
    String[] recorded = listed.table.code().annotations(listed.row.index());
    String[] present = real.table.code().annotations(real.row.index());
    return recorded == null
        || present == null
        || !listed.row.owner().equals(listed.row.compiledOwner())
        || AnnotationValue.decode(present).containsAll(AnnotationValue.decode(recorded));
  }

  /** Returns whether the class still has each recorded supertype that still exists. */
  private boolean keepsTypes(Row listed, Row real) {
    List<String> types = listed.ownTypes();
    return types.isEmpty()
        || (types.get(0).equals(real.ownTypes().get(0))
            && types.stream().allMatch(type -> real.ownTypes().contains(type) || !exists(type)));
  }

  /** Returns whether each recorded method of an exported interface is unchanged or gone. */
  private static boolean keepsMethods(Row listed, Row real) {
    Set<String> names =
        real.versions().stream().map(MethodVersion::methodName).collect(Collectors.toSet());
    return listed.versions().stream()
        .allMatch(
            each ->
                real.versions().contains(each) || !names.contains(MethodVersion.methodName(each)));
  }

  /** Asks the loader whether a class exists, since it may have some that a scan cannot list. */
  private boolean exists(String className) {
    return TypeNames.exists(className, loader);
  }
}
