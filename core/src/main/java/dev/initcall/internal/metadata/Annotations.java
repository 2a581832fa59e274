package dev.initcall.internal.metadata;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.AnnotationValue;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.link.ScanExtension;
import java.lang.annotation.Annotation;
import java.util.Optional;

/**
 * Implements {@code SectionEntry.annotation}. It can return the macros on an entry, and the
 * annotations that {@code -Ainitcall.index} names.
 */
public final class Annotations {
  private Annotations() {}

  /**
   * Returns the entry's annotation of a type, or nothing if the entry has none. It loads neither
   * the entry's class nor any class that the annotation names.
   */
  public static <A extends Annotation> Optional<A> of(Table table, Row row, Class<A> type) {
    String[] cells = table.code().annotations(row.index());
    if (cells == null) { // The table does not record them.

      cells =
          ScanExtension.load("reading this annotation from its class file")
              .annotationsOf(table, row, type.getName());
    }
    for (AnnotationValue each : AnnotationValue.decode(cells)) {
      if (each.text().equals(type.getName())) {
        return Optional.of(AnnotationProxy.of(type, each, table.loader()));
      }
    }
    return Optional.empty();
  }
}
