package dev.initcall.internal.check;

import dev.initcall.internal.discover.SearchPath;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.Services;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.link.UnmatchedNames;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.Spelling;
import dev.initcall.internal.scan.Scan;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for link problems, and for differences between tables and classes. */
public final class Check {
  private Check() {}

  /** Checks the host, knowing that a setting may be meant for the tables of its modules. */
  public static Findings of(Host host, List<Table> ofModules) {
    Image image = host.image();
    Settings settings = host.settings();
    List<Table> tables = host.found().tables();
    List<Table> annotatedTables =
        tables.stream().filter(table -> !Services.isOfProviders(table)).toList();

    Set<String> errors = new LinkedHashSet<>(image.problems());
    Set<String> annotated = new HashSet<>();
    Predicate<String> selected =
        name -> {
          annotated.add(name);
          return settings.selects(name);
        };
    Scan scan = Scan.of(host.loader(), List.of(), annotatedTables);
    TableAudit audit = new TableAudit(annotatedTables, host.loader(), selected, scan);
    errors.addAll(audit.differences());

    errors.addAll(Services.faults(image));

    Set<String> warnings = new LinkedHashSet<>(image.warnings());
    warnings.addAll(audit.warnings());
    warnings.addAll(SearchPath.of(host.loader()).absentJars());
    // An exclude may be there to hide classes that have no table from this very check.
    warnings.removeAll(UnmatchedNames.warningsRefutedBy(annotated, settings));
    warnings.addAll(image.unmatched());
    List<Table> all = Stream.concat(tables.stream(), ofModules.stream()).toList();
    warnings.addAll(new UnmatchedNames(all).inOrder(settings.order()));
    warnings.addAll(untestedSettings(settings.config().keySet(), all));
    return new Findings(List.copyOf(errors), List.copyOf(warnings));
  }

  private static List<String> untestedSettings(Set<String> configured, List<Table> tables) {
    Set<String> tested =
        tables.stream()
            .flatMap(table -> table.rows().stream())
            .flatMap(row -> row.conditions().stream())
            .filter(condition -> !condition.isClass())
            .map(Condition::symbol)
            .collect(Collectors.toSet());
    Spelling spelling = new Spelling(tested);
    return configured.stream()
        .filter(symbol -> !tested.contains(symbol))
        .sorted()
        .map(symbol -> LinkMessage.UNTESTED_SETTING.format(symbol, spelling.suggestion(symbol)))
        .toList();
  }
}
