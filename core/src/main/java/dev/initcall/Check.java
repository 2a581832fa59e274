package dev.initcall;

import dev.initcall.internal.check.TableAudit;
import dev.initcall.internal.format.Condition;
import dev.initcall.link.Plan;
import dev.initcall.link.Spelling;
import dev.initcall.link.UnmatchedOrder;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Discovery;
import dev.initcall.table.Row;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gathers what {@link Kernel#check} reports: link problems, and where tables and classes differ.
 */
final class Check {
  private Check() {}

  static List<Problem> of(Linkage linkage) {
    Plan plan = linkage.plan();
    Discovery found = linkage.discover();
    Set<String> errors = new LinkedHashSet<>(plan.problems());
    errors.addAll(
        new TableAudit(found.tables(), linkage.loader(), linkage.linker()::selects).differences());

    Set<String> warnings = new LinkedHashSet<>(linkage.host().warnings());
    warnings.addAll(plan.unmatched());
    warnings.addAll(new UnmatchedOrder(linkage.linkOrder(), found.rows()).absent());
    warnings.addAll(untestedSymbols(linkage.config().keySet(), found.rows()));

    return Stream.concat(
            errors.stream().map(message -> new Problem(true, message)),
            warnings.stream().map(message -> new Problem(false, message)))
        .toList();
  }

  private static List<String> untestedSymbols(Set<String> configured, List<Row> rows) {
    Set<String> tested =
        rows.stream()
            .flatMap(row -> row.texts(TableFormat.IF).stream())
            .map(text -> Condition.decode(text).symbol())
            .collect(Collectors.toSet());
    return configured.stream()
        .filter(symbol -> !tested.contains(symbol))
        .sorted()
        .map(
            symbol ->
                "the configuration sets "
                    + symbol
                    + ", which no @IfConfig tests; correct it, unless your code reads it"
                    + Spelling.suggestion(symbol, tested))
        .toList();
  }
}
