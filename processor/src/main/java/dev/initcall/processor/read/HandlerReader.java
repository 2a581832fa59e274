package dev.initcall.processor.read;

import dev.initcall.internal.config.Names;
import dev.initcall.processor.model.Row;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the static methods that the runtime calls around the boot: exit calls and parameters. */
final class HandlerReader {

  private HandlerReader() {}

  static List<Row> read(Subject subject) {
    List<Row> rows = new ArrayList<>();
    if (subject.marks.has(AnnotationNames.EXIT_CALL)) {
      if (!subject.method().getParameters().isEmpty()) {
        subject.error(Message.EXIT_PARAMETERS, subject.label());
      }
      rows.add(withCall(new RowBuilder(subject, TableFormat.EXIT_SECTION)));
    }
    for (Mark mark : subject.marks.all(AnnotationNames.BOOT_PARAM)) {
      rows.add(withCall(bootParameter(subject, mark)));
    }
    return rows;
  }

  /** Whatever the runtime calls gives nothing back but a code. */
  static void checkResult(Subject subject, ExecutableElement method) {
    TypeMirror result = method.getReturnType();
    if (result.getKind() != TypeKind.VOID && result.getKind() != TypeKind.INT) {
      subject.errorAt(
          subject.owner.equals(method.getEnclosingElement()) ? method : subject.element,
          Message.RETURN_TYPE,
          method.getSimpleName() + "()",
          subject.round.typeRules.ref(result));
    }
  }

  private static RowBuilder bootParameter(Subject subject, Mark mark) {
    String name = mark.text("value");
    if (!Names.isParameterName(name)) {
      subject.error(Message.PARAM_NAME, name);
    }
    ImportReader.refuseSymbols(subject);
    List<? extends VariableElement> parameters = subject.method().getParameters();
    String takes =
        parameters.size() == 1
            ? TableFormat.takes(subject.round.typeRules.ref(parameters.get(0).asType()).toString())
            : "";
    if (takes.isEmpty()) {
      subject.error(Message.PARAM_TYPE, subject.label());
    }
    return new RowBuilder(subject, TableFormat.PARAM_SECTION)
        .add(TableFormat.NAME + name)
        .add(TableFormat.TAKES + takes)
        .addIf(mark.flag("early"), TableFormat.EARLY);
  }

  private static Row withCall(RowBuilder row) {
    checkResult(row.subject, row.subject.method());
    row.addCode(row.call(row.subject.method(), 0));
    return row.build();
  }
}
