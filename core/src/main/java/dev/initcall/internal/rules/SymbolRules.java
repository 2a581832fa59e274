package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.SYMBOL;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.RowBuilder;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.ClassDeclaration;
import dev.initcall.internal.rules.model.MemberDeclaration;
import dev.initcall.internal.rules.model.TypeUse;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads {@code @ExportSymbol}, and the parameters that take a {@code @Symbol} or the kernel. */
final class SymbolRules {
  private static final String KERNEL = "dev.initcall.Kernel";

  private SymbolRules() {}

  static void readExport(Subject subject) {
    if (!subject.marks.has(EXPORT_SYMBOL)) {
      return;
    }
    AnnotationUse export = subject.marks.all(EXPORT_SYMBOL).get(0);
    String name = nameIn(subject, export);
    boolean isProduced = subject.marks.has(INIT_CALL);
    TypeUse own = subject.ownType();
    if (isProduced && (own.is("void") || own.is("int"))) {
      subject.refuse(CompileMessage.SYMBOL_RESULT, subject.label());
      return;
    }
    RowDraft row = new RowDraft(subject, Sections.SYMBOLS);
    row.cells.givenName(name);
    row.cells.flag(RowBuilder.Flag.WEAK, export.flag("weak"));
    row.cells.namespace(export.text("namespace"));
    row.cells.flag(RowBuilder.Flag.PRODUCED, isProduced);
    TypeUse declared = export.classLiteral("type");
    if (isProduced) {
      ValueRules.checkFit(subject, declared);
    } else if (!ValueRules.addValue(row, declared)) {
      return;
    }
    TypeUse type = declared != null ? declared : own;
    row.cells.type(row.typeName(type));
    row.cells.versions(subject.types.ancestry(type).methodVersions());
    row.finish();
  }

  /** Returns whether every parameter is a symbol or the kernel. */
  static boolean canSupply(MemberDeclaration method) {
    List<TypeUse> parameters = method.signature().parameters();
    for (int i = 0; i < parameters.size(); i++) {
      if (symbolOf(method, i) == null && !parameters.get(i).is(KERNEL)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Adds the parameters of a method or constructor, which have these types in the entry's class.
   */
  static void addImports(RowDraft row, MemberDeclaration method, List<TypeUse> parameters) {
    for (int i = 0; i < parameters.size(); i++) {
      AnnotationUse symbol = symbolOf(method, i);
      if (symbol != null) {
        row.cells.parameter(importOf(row, symbol, parameters.get(i)));
      } else if (parameters.get(i).is(KERNEL)) {
        row.cells.parameter(Parameter.KERNEL);
      } else {
        row.subject.refuse(CompileMessage.PARAMETER, i + 1, method.simpleName() + "()");
      }
    }
  }

  /** Only initcalls are passed symbols. Elsewhere the annotation would be ignored in silence. */
  static void refuseImports(Subject subject) {
    for (int i = 0; i < subject.member().signature().parameters().size(); i++) {
      if (symbolOf(subject.member(), i) != null && !subject.marks.has(INIT_CALL)) {
        subject.refuse(CompileMessage.WRONG_PLACE, "@Symbol", "a parameter of an initcall");
      }
    }
  }

  private static Parameter importOf(RowDraft row, AnnotationUse symbol, TypeUse parameter) {
    TypeSystem types = row.subject.types;
    boolean isWeak = parameter.is(Optional.class.getName());
    TypeUse type = parameter;
    if (isWeak) {
      type = parameter.arguments().isEmpty() ? TypeUse.OBJECT : parameter.arguments().get(0);
    }
    ClassDeclaration imported = types.classOf(type);
    List<String> versions =
        imported != null && imported.isInterface()
            ? types.ancestry(type).methodVersions()
            : List.of();
    return new Parameter(
        nameIn(row.subject, symbol),
        row.typeName(type),
        isWeak,
        symbol.text("namespace"),
        versions);
  }

  private static @Nullable AnnotationUse symbolOf(MemberDeclaration method, int parameter) {
    return AnnotationUse.find(method.parameterAnnotations(parameter), SYMBOL);
  }

  private static String nameIn(Subject subject, AnnotationUse annotation) {
    String name = annotation.text("value");
    if (name.isEmpty()) {
      subject.refuse(CompileMessage.SYMBOL_NAME);
    }
    return name;
  }
}
