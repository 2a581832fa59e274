package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import java.util.List;

/** What core asks of the artifact {@code initcall-scan}, which reads class files. */
public interface ScanExtension extends Extension {
  /** Loads the artifact. If it is absent, the message names the feature that needs it. */
  static ScanExtension load(String feature) {
    return (ScanExtension)
        Extension.load("dev.initcall.internal.check.ScanArtifact", "scan", feature);
  }

  /**
   * Opens a class's package to the scan's module if it is open to core. Applications open their
   * packages to core, which is the only module of ours that they require.
   */
  static void shareAccess(Class<?> type, Module scan) {
    if (type.getModule().isOpen(type.getPackageName(), ScanExtension.class.getModule())) {
      type.getModule().addOpens(type.getPackageName(), scan);
    }
  }

  /** Adds the entries of the classes that have no table, in the packages to be scanned. */
  void addEntries(Discovery found, Settings settings);

  /** Checks the application. The tables of its modules tell which other settings are in use. */
  Findings check(Host host, List<Table> ofModules);

  /**
   * Reads an entry's macros from its class file, and also {@code wanted} if that is indexed.
   * Returns the cells that its table would hold.
   */
  String[] annotationsOf(Table table, Row row, String wanted);
}
