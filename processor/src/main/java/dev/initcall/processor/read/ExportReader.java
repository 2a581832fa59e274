package dev.initcall.processor.read;

import dev.initcall.processor.model.Row;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads {@code @ExportSymbol}. */
final class ExportReader {
  private ExportReader() {}

  static List<Row> read(Subject subject) {
    Optional<Mark> found = subject.marks.first(AnnotationNames.EXPORT_SYMBOL);
    if (found.isEmpty()) {
      return List.of();
    }
    Mark mark = found.get();
    if (mark.text("value").isEmpty()) {
      subject.error(Message.SYMBOL_NAME);
    }
    boolean produced = subject.marks.has(AnnotationNames.INIT_CALL);
    TypeMirror own = ValueReader.ownType(subject);
    if (produced && (own.getKind() == TypeKind.VOID || own.getKind() == TypeKind.INT)) {
      subject.error(Message.SYMBOL_RESULT, subject.label());
      return List.of();
    }
    String namespace = mark.text("namespace");
    RowBuilder row =
        new RowBuilder(subject, TableFormat.SYMBOL_SECTION)
            .add(TableFormat.NAME + mark.text("value"))
            .addIf(mark.flag("weak"), TableFormat.WEAK)
            .addIf(!namespace.isEmpty(), TableFormat.NAMESPACE + namespace)
            .addIf(produced, TableFormat.PRODUCED);
    Optional<TypeMirror> declared = mark.type("type");
    if (produced) {
      ValueReader.checkFit(subject, declared);
    } else if (!ValueReader.add(row, declared)) {
      return List.of();
    }
    addVersions(row.addType(TableFormat.TYPE, declared.orElse(own)), declared.orElse(own));
    return List.of(row.build());
  }

  static void addVersions(RowBuilder row, TypeMirror type) {
    for (String version : row.subject.round.typeRules.methodVersions(type)) {
      row.add(TableFormat.METHOD_VERSION + version);
    }
  }
}
