package dev.initcall.internal.check;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.ScanExtension;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.rules.AnnotationCells;
import dev.initcall.internal.scan.ClassFileMetadata;
import dev.initcall.internal.scan.Scanning;
import java.util.List;

/** The entry point through which core reaches this artifact. */
public final class ScanArtifact implements ScanExtension {
  @Override
  public String release() {
    return RELEASE;
  }

  @Override
  public void addEntries(Discovery found, Settings settings) {
    Scanning.addClassPath(found, settings);
  }

  @Override
  public Findings check(Host host, List<Table> ofModules) {
    return Check.of(host, ofModules);
  }

  @Override
  public String[] annotationsOf(Table table, Row row, String wanted) {
    return AnnotationCells.of(ClassFileMetadata.of(table, row, wanted)).toArray(new String[0]);
  }
}
