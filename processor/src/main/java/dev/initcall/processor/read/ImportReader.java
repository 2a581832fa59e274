package dev.initcall.processor.read;

import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Reads the parameters of an initcall, each a {@code @Symbol} or the kernel. */
final class ImportReader {
  private static final String KERNEL = "dev.initcall.Kernel";

  private ImportReader() {}

  static boolean canSupply(Round round, ExecutableElement method) {
    for (VariableElement parameter : method.getParameters()) {
      if (!Marks.directlyOn(parameter).has(AnnotationNames.SYMBOL)
          && !round.typeRules.isNamed(parameter.asType(), KERNEL)) {
        return false;
      }
    }
    return true;
  }

  static void add(RowBuilder row, ExecutableElement method) {
    Subject subject = row.subject;
    TypeRules rules = subject.round.typeRules;
    List<? extends TypeMirror> types = rules.asMemberOf(subject.owner, method).getParameterTypes();
    for (int i = 0; i < types.size(); i++) {
      Optional<Mark> symbol =
          Marks.directlyOn(method.getParameters().get(i)).first(AnnotationNames.SYMBOL);
      if (symbol.isPresent()) {
        addSymbol(row, symbol.get(), types.get(i));
      } else if (rules.isNamed(types.get(i), KERNEL)) {
        row.add(TableFormat.KERNEL);
      } else {
        subject.error(Message.PARAMETER, i + 1, method.getSimpleName() + "()");
      }
    }
  }

  /** Only initcalls are passed symbols; elsewhere the annotation would be ignored in silence. */
  static void refuseSymbols(Subject subject) {
    for (VariableElement parameter : subject.method().getParameters()) {
      if (Marks.directlyOn(parameter).has(AnnotationNames.SYMBOL)
          && !subject.marks.has(AnnotationNames.INIT_CALL)) {
        subject.error(Message.WRONG_PLACE, "@Symbol", "a parameter of an initcall");
      }
    }
  }

  private static void addSymbol(RowBuilder row, Mark symbol, TypeMirror parameter) {
    Round round = row.subject.round;
    if (symbol.text("value").isEmpty()) {
      row.subject.error(Message.SYMBOL_NAME);
    }
    boolean weak = round.typeRules.isNamed(parameter, Optional.class.getName());
    TypeMirror type = round.typeRules.boxed(weak ? contentOf(round, parameter) : parameter);
    String namespace = symbol.text("namespace");
    row.addType(TableFormat.IMPORT + symbol.text("value"), type)
        .addIf(weak, TableFormat.WEAK)
        .addIf(!namespace.isEmpty(), TableFormat.NAMESPACE + namespace);
    if (type instanceof DeclaredType declared && declared.asElement().getKind().isInterface()) {
      ExportReader.addVersions(row, type);
    }
  }

  private static TypeMirror contentOf(Round round, TypeMirror optional) {
    TypeMirror content = null;
    if (optional instanceof DeclaredType declared && !declared.getTypeArguments().isEmpty()) {
      content = declared.getTypeArguments().get(0);
    }
    if (content instanceof WildcardType wildcard) {
      content = wildcard.getExtendsBound();
    }
    return content != null ? content : round.elements.getTypeElement("java.lang.Object").asType();
  }
}
