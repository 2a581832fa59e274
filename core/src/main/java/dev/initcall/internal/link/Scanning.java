package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.message.LinkFailure;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.scan.Scan;

/** Adds the entries of classes that have no table. A row that a table has too stays the table's. */
public final class Scanning {
  private Scanning() {}

  static void addClassPath(Discovery found, Settings settings) {
    requireClassGraph("scan");
    add(Scan.of(found.loader(), settings.scan(), found.tables()), found, settings, false);
  }

  public static void addModule(Discovery found, Settings settings, Scan scan) {
    add(scan, found, settings, true);
  }

  /** Users who neither scan nor check may exclude ClassGraph, so ask this before touching it. */
  public static void requireClassGraph(String feature) {
    try {
      Class.forName("io.github.classgraph.ClassGraph", false, Scanning.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw LinkFailure.of(LinkMessage.NO_CLASS_GRAPH.format(feature), e);
    }
  }

  private static void add(Scan scan, Discovery found, Settings settings, boolean isModule) {
    found.tables().addAll(scan.tables());
    found.warnings().addAll(scan.warnings());
    for (Scan.Fault fault : scan.faults()) {
      if (isModule ? !settings.excludes(fault.owner()) : settings.selects(fault.owner())) {
        found.problems().add(fault.message());
      }
    }
  }
}
