package dev.initcall.internal.metadata;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.AnnotationCells;
import dev.initcall.internal.format.AnnotationUse;
import dev.initcall.internal.link.ScanExtension;
import java.lang.annotation.Annotation;
import java.util.List;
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
    List<AnnotationUse> all =
        cells != null
            ? AnnotationCells.decode(cells)
            : ScanExtension.load("reading this annotation from its class file")
                .annotationsOf(table, rowIndex, type.getName());
    AnnotationUse use = AnnotationUse.find(all, type.getName());
    return use == null
        ? Optional.empty()
        : Optional.of(AnnotationProxy.of(type, use.values(), table.loader()));
  }
}
