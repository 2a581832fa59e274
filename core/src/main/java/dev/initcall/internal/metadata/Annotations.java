package dev.initcall.internal.metadata;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.AnnotationValue;
import dev.initcall.internal.link.ScanExtension;
import java.lang.annotation.Annotation;
import java.util.Optional;

/** Gives the macros of a section's entry, and its indexed annotations, as annotation objects. */
public final class Annotations {
  private Annotations() {}

  /**
   * Returns the entry's annotation of a type, and loads neither its class nor one that the
   * annotation names.
   */
  public static <A extends Annotation> Optional<A> of(Table table, int rowIndex, Class<A> type) {
    String[] cells = table.code().annotations(rowIndex);
    if (cells == null) {
      cells =
          ScanExtension.load("reading this annotation from its class file")
              .annotationsOf(table, rowIndex, type.getName());
    }
    for (AnnotationValue each : AnnotationValue.decode(cells)) {
      if (each.text().equals(type.getName())) {
        return Optional.of(AnnotationProxy.of(type, each, table.loader()));
      }
    }
    return Optional.empty();
  }
}
