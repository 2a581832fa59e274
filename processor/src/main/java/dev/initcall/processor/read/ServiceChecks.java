package dev.initcall.processor.read;

import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.internal.rules.SourceType;
import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.ClassDeclaration;
import dev.initcall.internal.rules.model.TypeUse;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds what would keep a {@code ServiceLoader} from the {@code service = true} entries of a
 * compilation.
 */
final class ServiceChecks {
  private final @Nullable ModuleElement module;

  /**
   * The types whose services files AutoService writes. It would fail on ours without saying why.
   */
  private final Set<String> contested = new HashSet<>();

  /** Takes the classes being compiled, and their module if it is named. */
  ServiceChecks(List<ClassDeclaration> classes, @Nullable ModuleElement module) {
    this.module = module;
    for (ClassDeclaration type : classes) {
      AnnotationUse autoService = type.annotation("com.google.auto.service.AutoService");
      if (autoService != null && autoService.isResolved()) {
        autoService.all("value", TypeUse.class).forEach(each -> contested.add(each.name()));
      }
    }
  }

  Optional<String> problemOf(RowWithCode provider) {
    SourceType type = provider.types().get(0);
    String name = provider.row().owner();
    if (contested.contains(type.erasure().name())) {
      return Optional.of(CompileMessage.SERVICE_CONTESTED.format(type.erasure().name()));
    }
    return module == null || provides(module, type.toString(), name)
        ? Optional.empty()
        : Optional.of(CompileMessage.SERVICE_NOT_PROVIDED.format(type, name));
  }

  private static boolean provides(ModuleElement module, String type, String provider) {
    return ElementFilter.providesIn(module.getDirectives()).stream()
        .filter(line -> line.getService().getQualifiedName().contentEquals(type))
        .flatMap(line -> line.getImplementations().stream())
        .anyMatch(each -> each.getQualifiedName().contentEquals(provider));
  }
}
