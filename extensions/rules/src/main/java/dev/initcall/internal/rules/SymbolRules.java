package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.SYMBOL;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads {@code @ExportSymbol}, and the parameters that take a {@code @Symbol} or the kernel. */
final class SymbolRules {
  private static final String KERNEL = "dev.initcall.Kernel";

  private SymbolRules() {}

  static void readExport(Subject subject) {
    AnnotationUse export = subject.single(EXPORT_SYMBOL);
    if (export == null) {
      return;
    }
    String name = nameIn(subject, export);
    boolean isProduced = subject.annotations.has(INIT_CALL);
    TypeUse own = subject.ownType();
    if (isProduced && (own.is("void") || own.is("int"))) {
      subject.reportError(CompileMessage.SYMBOL_RESULT, subject.label());
      return;
    }
    RowDraft row = new RowDraft(subject, Sections.SYMBOLS);
    if (name != null) {
      row.attributes.text(Cells.NAME, name);
    }
    row.attributes.flag(Cells.NAMED_BY_TYPE, name == null);
    row.attributes.flag(Cells.WEAK, export.flag("weak"));
    row.attributes.namespace(export.text("namespace"));
    row.attributes.flag(Cells.PRODUCED, isProduced);
    TypeUse declared = export.classLiteral("type");
    if (isProduced) {
      ValueRules.checkFit(subject, declared);
    } else if (!ValueRules.addValue(row, declared)) {
      return;
    }
    TypeUse type = declared != null ? declared : own;
    row.attributes.className(Cells.TYPE, row.typeName(type));
    row.attributes.versions(subject.types.ancestry(type).methodVersions());
    row.finish();
  }

  /** Returns whether every parameter is a symbol or the kernel. */
  static boolean canSupply(MemberDeclaration method) {
    return suppliedPositions(method).size() == method.signature().parameters().size();
  }

  /** Adds one parameter of a method or constructor, which has this type in the entry's class. */
  static void addImport(RowDraft row, MemberDeclaration method, int position, TypeUse type) {
    AnnotationUse symbol = symbolOf(method, position);
    if (symbol != null) {
      addSymbol(row, symbol, type);
    } else if (type.is(KERNEL)) {
      row.parameters.flag(Cells.KERNEL, true);
    } else {
      row.subject.reportError(CompileMessage.PARAMETER, position + 1, method.simpleName() + "()");
    }
  }

  /** Returns the positions of the parameters that have a {@code @Symbol}. */
  static List<Integer> symbolPositions(MemberDeclaration method) {
    return suppliedPositions(method).stream().filter(i -> symbolOf(method, i) != null).toList();
  }

  /** Returns the positions of the parameters that are a symbol or the kernel. */
  static List<Integer> suppliedPositions(MemberDeclaration method) {
    List<TypeUse> parameters = method.signature().parameters();
    return IntStream.range(0, parameters.size())
        .filter(i -> symbolOf(method, i) != null || parameters.get(i).is(KERNEL))
        .boxed()
        .toList();
  }

  private static void addSymbol(RowDraft row, AnnotationUse symbol, TypeUse parameter) {
    TypeSystem types = row.subject.types;
    boolean isWeak = parameter.is(Optional.class.getName());
    TypeUse type = parameter;
    if (isWeak) {
      type = parameter.arguments().isEmpty() ? TypeUse.OBJECT : parameter.arguments().get(0);
    }
    String name = nameIn(row.subject, symbol);
    row.parameters.className(
        name == null ? Cells.IMPORT : Cells.IMPORT + " " + name, row.typeName(type));
    row.parameters.flag(Cells.WEAK, isWeak);
    row.parameters.namespace(symbol.text("namespace"));
    ClassDeclaration imported = types.classOf(type);
    if (imported != null && imported.isInterface()) {
      row.parameters.versions(types.ancestry(type).methodVersions());
    }
  }

  private static @Nullable AnnotationUse symbolOf(MemberDeclaration method, int parameter) {
    return AnnotationUse.find(method.parameterAnnotations(parameter), SYMBOL);
  }

  /** Returns null if the name is left out, so that the symbol is named by its type. */
  private static @Nullable String nameIn(Subject subject, AnnotationUse annotation) {
    if (!annotation.values().containsKey("value")) {
      return null;
    }
    String name = annotation.text("value");
    if (name.isEmpty()) {
      subject.reportError(CompileMessage.SYMBOL_NAME);
    }
    return name;
  }
}
