package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.BOOT_PARAM;
import static dev.initcall.internal.rules.OwnAnnotations.EXIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import java.util.List;
import java.util.Map;

/** Reads {@code @ExitCall} and {@code @BootParam}, the methods that are called around the boot. */
final class HandlerRules {
  /** The types that a boot parameter's handler may take, and what its row calls them. */
  private static final Map<String, String> TAKES =
      Map.of("java.lang.String", "string", "boolean", "boolean", "int", "int", "long", "long");

  private HandlerRules() {}

  static void read(Subject subject) {
    if (subject.annotations.has(EXIT_CALL)) {
      RowDraft row = new RowDraft(subject, Sections.EXIT_CALLS);
      checkResult(subject, subject.member());
      row.call = row.supply(subject.member(), subject.member().signature());
      row.finish();
    }
    AnnotationUse bootParam = subject.single(BOOT_PARAM);
    if (bootParam != null) {
      readBootParameter(subject, bootParam);
    }
  }

  /** Reports an error unless the method returns {@code void} or an {@code int} error code. */
  static void checkResult(Subject subject, MemberDeclaration method) {
    TypeUse result = method.signature().result();
    if (!result.is("void") && !result.is("int")) {
      boolean isInherited = !method.enclosing().name().equals(subject.owner.name());
      subject.reportErrorAt(
          isInherited ? subject.declaration : method,
          CompileMessage.RETURN_TYPE,
          method.simpleName() + "()",
          subject.types.sourceType(result));
    }
  }

  private static void readBootParameter(Subject subject, AnnotationUse bootParam) {
    String name = bootParam.text("value");
    if (!Names.isParameterName(name)) {
      subject.reportError(CompileMessage.PARAM_NAME, name);
    }
    List<TypeUse> parameters = subject.member().signature().parameters();
    if (!SymbolRules.symbolPositions(subject.member()).isEmpty()
        && !subject.annotations.has(INIT_CALL)) {
      subject.reportError(
          CompileMessage.WRONG_PLACE,
          "@Symbol",
          "a parameter of an initcall, an exit call, a section's entry or an export");
    }
    String takes = parameters.size() == 1 ? TAKES.getOrDefault(parameters.get(0).name(), "") : "";
    if (takes.isEmpty()) {
      subject.reportError(CompileMessage.PARAM_TYPE, subject.label());
    }
    RowDraft row = new RowDraft(subject, Sections.BOOT_PARAMETERS);
    row.attributes.text(Cells.NAME, name);
    row.attributes.text(Cells.TAKES, takes);
    row.attributes.flag(Cells.EARLY, bootParam.flag("early"));
    checkResult(subject, subject.member());
    row.call = row.use(subject.member(), subject.member().signature());
    row.finish();
  }
}
