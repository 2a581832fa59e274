package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.TypeUse;
import java.util.List;

/** Checks an annotation type that carries ours, and gives a row for each section it declares. */
final class MacroRules {
  private MacroRules() {}

  static void read(Subject macro) {
    if (macro.marks.isEmpty()) {
      return;
    }
    AnnotationUse retention = macro.owner.annotation("java.lang.annotation.Retention");
    if (retention != null
        && new AnnotationUse.EnumConstant("SOURCE").equals(retention.values().get("value"))) {
      macro.refuse(CompileMessage.MACRO_RETENTION, macro.label());
    }
    if (macro.owner.annotation(EXPORT_SYMBOL) != null) {
      macro.refuse(CompileMessage.WRONG_PLACE, "@ExportSymbol", "a class, a field or a method");
    }
    List<AnnotationUse> sections = Marks.direct(macro.owner.annotations());
    sections.removeIf(each -> !each.type().equals(SECTION));
    for (AnnotationUse section : SectionRules.onePerName(macro, sections)) {
      RowDraft row = new RowDraft(macro, section.text("value"));
      TypeUse type = section.classLiteral("type");
      if (type != null) {
        row.cells.type(row.typeName(type));
      }
      row.finish();
    }
  }
}
