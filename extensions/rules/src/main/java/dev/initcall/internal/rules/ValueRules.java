package dev.initcall.internal.rules;

import dev.initcall.internal.model.TypeUse;
import org.jspecify.annotations.Nullable;

/** Decides how a section's entry or a symbol gets its value: from a class, a field or a method. */
final class ValueRules {
  private ValueRules() {}

  /** Adds the code that makes the value. Returns false for a method without a functional type. */
  static boolean addValue(RowDraft row, @Nullable TypeUse declared) {
    Subject subject = row.subject;
    if (subject.isMethod()) {
      return FunctionRules.addFunction(row, declared);
    }
    checkFit(subject, declared);
    if (subject.isClass()) {
      ClassRules.addInstance(row);
    } else {
      row.value = row.use(subject.member(), subject.member().signature());
    }
    return true;
  }

  static void checkFit(Subject subject, @Nullable TypeUse declared) {
    if (declared != null && !subject.types.fits(subject.ownType(), declared)) {
      String what = subject.isMethod() ? "the result of " + subject.label() : subject.label();
      subject.reportError(CompileMessage.WRONG_TYPE, what, subject.types.sourceType(declared));
    }
  }
}
