package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.AnnotationUse;
import java.util.List;

/** What core asks of the artifact {@code initcall-scan}, which reads class files. */
public interface ScanExtension extends Extension {
  /** Takes the name of the feature that needs the artifact, for the message if it is absent. */
  static ScanExtension load(String feature) {
    return (ScanExtension)
        Extension.load("dev.initcall.internal.check.ScanArtifact", "scan", feature);
  }

  /** Adds the entries of the classes that have no table, in the packages to be scanned. */
  void addEntries(Discovery found, Settings settings);

  /** Checks the host. A setting that only a table of a module tests is not reported. */
  Findings check(Host host, List<Table> ofModules);

  /** Reads an entry's macros from its class file. The wanted annotation may be an indexed one. */
  List<AnnotationUse> annotationsOf(Table table, int rowIndex, String wanted);
}
