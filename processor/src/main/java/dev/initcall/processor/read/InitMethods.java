package dev.initcall.processor.read;

import dev.initcall.processor.model.TypeRef;
import dev.initcall.rules.AnnotationNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Picks the method that starts an {@code @InitCall} class: its {@code init}, else {@code run}. */
final class InitMethods {
  private InitMethods() {}

  /** Empty after an error. */
  static Optional<ExecutableElement> of(Subject subject) {
    Map<String, TypeElement> ancestry = subject.round.typeRules.ancestry(subject.owner.asType());
    List<ExecutableElement> inits = inits(subject, ancestry);
    if (inits.isEmpty()) {
      TypeElement runnable = ancestry.get(Runnable.class.getName());
      if (runnable == null) {
        subject.error(Message.NOTHING_TO_CALL, subject.label());
        return Optional.empty();
      }
      return Optional.of(ElementFilter.methodsIn(runnable.getEnclosedElements()).get(0));
    }
    List<ExecutableElement> callable = new ArrayList<>();
    for (ExecutableElement init : inits) {
      if (!init.getModifiers().contains(Modifier.PRIVATE)
          && ImportReader.canSupply(subject.round, init)) {
        callable.add(init);
      }
    }
    if (callable.size() > 1) {
      subject.error(Message.AMBIGUOUS, subject.label(), "init method");
      return Optional.empty();
    }
    // If none can be called, reading the first says why.
    ExecutableElement init = callable.isEmpty() ? inits.get(0) : callable.get(0);
    if (init.getModifiers().contains(Modifier.PRIVATE)) {
      subject.errorAt(init, Message.PRIVATE, "init()");
    } else if (init.getModifiers().contains(Modifier.STATIC)
        && Marks.on(init).has(AnnotationNames.INIT_CALL)) {
      subject.error(Message.CALLED_TWICE, "init()");
    }
    return Optional.of(init);
  }

  /** Declared and inherited ones, without those that are overridden. */
  private static List<ExecutableElement> inits(Subject subject, Map<String, TypeElement> ancestry) {
    List<ExecutableElement> all = new ArrayList<>();
    for (TypeElement type : ancestry.values()) {
      for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
        if (method.getSimpleName().contentEquals("init") && isMember(subject, type, method)) {
          all.add(method);
        }
      }
    }
    if (all.size() < 2) {
      return all;
    }
    Map<List<TypeRef>, ExecutableElement> byParameters = new HashMap<>();
    for (ExecutableElement method : all) {
      byParameters.merge(
          subject.round.typeRules.parameters(subject.owner, method),
          method,
          (one, other) ->
              subject.round.elements.overrides(other, one, subject.owner)
                      || subject.round.elements.hides(other, one)
                  ? other
                  : one);
    }
    all.retainAll(byParameters.values());
    return all;
  }

  private static boolean isMember(Subject subject, TypeElement type, ExecutableElement method) {
    boolean isInterfaceStatic =
        type.getKind().isInterface() && method.getModifiers().contains(Modifier.STATIC);
    return type.equals(subject.owner)
        || !(isInterfaceStatic || method.getModifiers().contains(Modifier.PRIVATE));
  }
}
