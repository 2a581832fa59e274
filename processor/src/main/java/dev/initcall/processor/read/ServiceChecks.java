package dev.initcall.processor.read;

import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.ClassDeclaration;
import dev.initcall.internal.rules.model.TypeUse;
import java.util.List;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.util.ElementFilter;

/**
 * Reports what would keep a {@code ServiceLoader} from the {@code service = true} entries of a
 * compilation.
 */
final class ServiceChecks {
  private ServiceChecks() {}

  /** Returns the types for which AutoService will write a services file because of this class. */
  static List<String> claimedByAutoService(ClassDeclaration type) {
    AnnotationUse autoService = type.annotation("com.google.auto.service.AutoService");
    return autoService == null || !autoService.isResolved()
        ? List.of()
        : autoService.all("value", TypeUse.class).stream().map(TypeUse::name).toList();
  }

  /** Returns whether a named module has the line {@code provides type with provider}. */
  static boolean provides(ModuleElement module, String type, String provider) {
    return ElementFilter.providesIn(module.getDirectives()).stream()
        .filter(line -> line.getService().getQualifiedName().contentEquals(type))
        .flatMap(line -> line.getImplementations().stream())
        .anyMatch(each -> each.getQualifiedName().contentEquals(provider));
  }
}
