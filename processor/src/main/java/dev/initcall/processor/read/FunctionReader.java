package dev.initcall.processor.read;

import dev.initcall.processor.model.Code;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Fits a static method to a functional interface, as a method reference would be, but erased. */
final class FunctionReader {
  private final Round round;
  private final TypeRules rules;
  private final ExecutableElement target;
  private final TypeElement type;
  private final ExecutableElement abstractMethod;
  private final ExecutableType implemented;

  private FunctionReader(Subject subject, TypeElement type, ExecutableElement abstractMethod) {
    round = subject.round;
    rules = round.typeRules;
    target = subject.method();
    this.type = type;
    this.abstractMethod = abstractMethod;
    implemented = rules.asMemberOf(type, abstractMethod);
  }

  /** Gives false if the type is missing or no functional interface. */
  static boolean add(RowBuilder row, Optional<TypeMirror> declared) {
    Subject subject = row.subject;
    ImportReader.refuseSymbols(subject);
    if (declared.isPresent()
        && subject.round.typeRules.erased(declared.get()) instanceof DeclaredType erased) {
      TypeElement type = (TypeElement) erased.asElement();
      Optional<ExecutableElement> method = abstractMethodOf(subject.round, type);
      if (method.isPresent()) {
        new FunctionReader(subject, type, method.get()).addTo(row);
        return true;
      }
    }
    subject.error(Message.NOT_FUNCTIONAL, subject.label());
    return false;
  }

  private void addTo(RowBuilder row) {
    Code.Signature signature =
        new Code.Signature(
            abstractMethod.getSimpleName().toString(),
            row.names(implemented.getParameterTypes()),
            row.name(rules.erased(implemented.getReturnType())));
    if (!parametersFit() || !resultFits() || !exceptionsFit()) {
      String parameters = signature.parameters().toString().replaceAll("^\\[|]$", "");
      String wanted =
          "%s %s.%s(%s)"
              .formatted(signature.result(), type.getSimpleName(), signature.name(), parameters);
      row.subject.error(Message.METHOD_MISFIT, row.subject.label(), wanted);
    }
    row.addCode(
        new Code.Function(
            row.name(type.asType()),
            signature,
            abstractMethod.isVarArgs(),
            row.names(implemented.getThrownTypes()),
            row.call(target, 0)));
  }

  private boolean parametersFit() {
    List<? extends TypeMirror> given = implemented.getParameterTypes();
    if (given.size() != target.getParameters().size()) {
      return false;
    }
    for (int i = 0; i < given.size(); i++) {
      TypeMirror taken = target.getParameters().get(i).asType();
      // Consumer.class says nothing of what is consumed, so any type within the bound will do.
      boolean isOpen =
          !type.getTypeParameters().isEmpty()
              && abstractMethod.getParameters().get(i).asType().getKind() == TypeKind.TYPEVAR;
      if (!rules.isAssignable(given.get(i), taken)
          && !(isOpen && rules.fits(taken, given.get(i)))) {
        return false;
      }
    }
    return true;
  }

  private boolean resultFits() {
    TypeMirror wanted = implemented.getReturnType();
    TypeMirror result = target.getReturnType();
    return wanted.getKind() == TypeKind.VOID
        || (result.getKind() != TypeKind.VOID && rules.isAssignable(result, wanted));
  }

  private boolean exceptionsFit() {
    for (TypeMirror thrown : target.getThrownTypes()) {
      Map<String, TypeElement> ancestry = rules.ancestry(thrown);
      if (!ancestry.containsKey(RuntimeException.class.getName())
          && !ancestry.containsKey(Error.class.getName())
          && implemented.getThrownTypes().stream().noneMatch(each -> rules.fits(thrown, each))) {
        return false;
      }
    }
    return true;
  }

  /** Not by {@code Elements.isFunctionalInterface}, which ECJ gets wrong for class files. */
  private static Optional<ExecutableElement> abstractMethodOf(Round round, TypeElement type) {
    Map<String, TypeElement> ancestry = round.typeRules.ancestry(type.asType());
    if (type.getKind() != ElementKind.INTERFACE || type.getModifiers().contains(Modifier.SEALED)) {
      return Optional.empty();
    }
    List<ExecutableElement> methods = new ArrayList<>();
    for (TypeElement each : ancestry.values()) {
      if (each.getKind().isInterface()) {
        methods.addAll(ElementFilter.methodsIn(each.getEnclosedElements()));
      }
    }
    // By signature, since two superinterfaces may declare the same method.
    Map<String, ExecutableElement> unimplemented = new HashMap<>();
    for (ExecutableElement method : methods) {
      if (method.getModifiers().contains(Modifier.ABSTRACT)
          && !isObjectMethod(round, method)
          && methods.stream().noneMatch(other -> round.elements.overrides(other, method, type))) {
        unimplemented.putIfAbsent(
            method.getSimpleName() + " " + round.typeRules.parameters(type, method), method);
      }
    }
    return unimplemented.size() == 1
        ? unimplemented.values().stream().findFirst()
        : Optional.empty();
  }

  private static boolean isObjectMethod(Round round, ExecutableElement method) {
    return switch (method.getSimpleName().toString()) {
      case "hashCode", "toString" -> method.getParameters().isEmpty();
      case "equals" ->
          method.getParameters().size() == 1
              && round.typeRules.isNamed(
                  method.getParameters().get(0).asType(), "java.lang.Object");
      default -> false;
    };
  }
}
