package dev.initcall.scan;

import dev.initcall.rules.AnnotationNames;
import io.github.classgraph.MethodInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Picks the one constructor that all rows of a class use. */
final class Constructors {
  private Constructors() {}

  /** For an initcall, one that asks for symbols beats the one without parameters. */
  static Optional<MethodInfo> choose(Subject subject) {
    Map<Boolean, List<MethodInfo>> byHavingParameters =
        subject.type().getDeclaredConstructorInfo().stream()
            .filter(each -> !each.isPrivate() && !each.isSynthetic() && Imports.canSupply(each))
            .collect(Collectors.partitioningBy(each -> each.getParameterInfo().length > 0));
    List<MethodInfo> injected = byHavingParameters.getOrDefault(true, List.of());
    List<MethodInfo> usable =
        injected.isEmpty() || !subject.marks().has(AnnotationNames.INIT_CALL)
            ? byHavingParameters.getOrDefault(false, List.of())
            : injected;
    if (usable.size() != 1) {
      subject.fault(
          "has not exactly one usable constructor; give it a non-private one without parameters"
              + " or, for an initcall, one whose parameters are each a @Symbol or the Kernel");
    }
    return usable.stream().findFirst();
  }
}
