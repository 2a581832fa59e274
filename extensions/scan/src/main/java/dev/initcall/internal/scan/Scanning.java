package dev.initcall.internal.scan;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.link.Settings;
import java.util.function.Predicate;

/**
 * Adds the entries of classes that have no table. If a generated table has the same entry, the
 * linker uses the generated row.
 */
public final class Scanning {
  private Scanning() {}

  public static void addClassPath(Discovery found, Settings settings) {
    Scan scan = Scan.of(found.loader(), settings.scan(), found.tables(), found.superseded());
    add(scan, found, settings::selects);
  }

  public static void addModule(Discovery found, Settings settings, Scan scan) {
    add(scan, found, owner -> !settings.excludes(owner));
  }

  private static void add(Scan scan, Discovery found, Predicate<String> isInUse) {
    found.tables().addAll(scan.tables());
    // The search for tables may have warned of the same two versions of a plugin.
    scan.warnings().removeAll(found.warnings());
    found.warnings().addAll(scan.warnings());
    for (Scan.Fault fault : scan.faults()) {
      if (isInUse.test(fault.owner())) {
        found.problems().add(fault.message());
      }
    }
  }
}
