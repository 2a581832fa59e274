package dev.initcall.internal.scan;

import dev.initcall.internal.classfile.ClassFileFinder;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.rules.Rules;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads an entry's annotations from its class file, for a table that does not record them. */
public final class ClassFileMetadata {
  private ClassFileMetadata() {}

  /**
   * Returns the entry's macros, and also the {@code wanted} annotation if {@code -Ainitcall.index}
   * made the row's section from it. Returns an empty list if the class file is gone.
   */
  public static List<AnnotationUse> of(Table table, Row row, String wanted) {
    ClassFileFinder files =
        new ClassFileFinder(
            Objects.requireNonNullElse(table.loader(), ClassLoader.getSystemClassLoader()));
    Rules rules =
        new Rules(
            files,
            Map.of(),
            row.isIndexed() && row.section().equals(wanted) ? List.of(wanted) : List.of());
    for (String name : Names.binaryNames(row.owner())) {
      ClassDeclaration type = files.find(name);
      if (type != null) {
        // Of overloaded methods only one can be an entry, so the others add nothing.
        return row.member().isEmpty()
            ? rules.metadataOf(type)
            : type.members().stream()
                .filter(each -> each.simpleName().equals(row.member()))
                .flatMap(each -> rules.metadataOf(each).stream())
                .toList();
      }
    }
    return List.of();
  }
}
