package dev.initcall.processor.read;

import dev.initcall.processor.model.Code;
import java.util.Optional;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Reads how a section entry or a symbol gets its value: from a class, a field or a method. */
final class ValueReader {
  private ValueReader() {}

  /** The type of the class or field, or of the method's result. */
  static TypeMirror ownType(Subject subject) {
    return subject.isMethod() ? subject.method().getReturnType() : subject.element.asType();
  }

  /** Gives false if there is no telling what the value would be. */
  static boolean add(RowBuilder row, Optional<TypeMirror> declared) {
    Subject subject = row.subject;
    if (subject.isMethod()) {
      return FunctionReader.add(row, declared);
    }
    checkFit(subject, declared);
    if (subject.element instanceof VariableElement field) {
      row.addCode(
          new Code.Read(
              field.getSimpleName().toString(),
              subject.round.typeRules.ref(field.asType()),
              String.valueOf(field.getConstantValue())));
    } else {
      Constructors.addForValue(row);
    }
    return true;
  }

  static void checkFit(Subject subject, Optional<TypeMirror> declared) {
    TypeRules rules = subject.round.typeRules;
    if (declared.isPresent() && !rules.fits(ownType(subject), declared.get())) {
      String what = subject.isMethod() ? "the result of " + subject.label() : subject.label();
      subject.error(Message.WRONG_TYPE, what, rules.ref(declared.get()));
    }
  }
}
