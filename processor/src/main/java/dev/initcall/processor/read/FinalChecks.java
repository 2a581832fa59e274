package dev.initcall.processor.read;

import dev.initcall.internal.format.Row;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.internal.rules.DependencyRules;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.internal.rules.SourceType;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reports the errors that show only when all rows of a compilation are known. */
public final class FinalChecks {
  private final Round round;

  public FinalChecks(Round round) {
    this.round = round;
  }

  /** Takes the rows, and the names of the top-level classes that are being compiled. */
  public void check(List<RowWithCode> rows, Set<String> inputs) {
    DependencyRules.check(rows.stream().map(RowWithCode::row).toList(), this::report);
    List<RowWithCode> providers = rows.stream().filter(RowWithCode::isProvider).toList();
    if (!providers.isEmpty()) {
      Set<String> contested = typesOfAutoService(inputs);
      providers.forEach(provider -> checkProvider(provider, contested));
    }
  }

  private void checkProvider(RowWithCode provider, Set<String> contested) {
    SourceType type = provider.types().get(0);
    Row row = provider.row();
    ModuleElement module = round.module;
    if (contested.contains(type.erasure().name())) {
      report(row, CompileMessage.SERVICE_CONTESTED.format(type.erasure().name()));
    } else if (module != null && !provides(module, type.toString(), row.owner())) {
      report(row, CompileMessage.SERVICE_NOT_PROVIDED.format(type, row.owner()));
    }
  }

  /**
   * Returns the types whose services files AutoService writes. If this processor wrote the same
   * file, AutoService would fail without saying why.
   */
  private Set<String> typesOfAutoService(Set<String> inputs) {
    return inputs.stream()
        .flatMap(name -> Stream.ofNullable(round.find(name)))
        .flatMap(type -> round.model.withNested(type).stream())
        .flatMap(type -> Stream.ofNullable(type.annotation("com.google.auto.service.AutoService")))
        .filter(AnnotationUse::isResolved)
        .flatMap(autoService -> autoService.all("value", TypeUse.class).stream())
        .map(TypeUse::name)
        .collect(Collectors.toSet());
  }

  private void report(Row row, String text) {
    // The class of a compact source file cannot be found, and then the error has no line.
    Element place = round.find(row.owner());
    if (place instanceof TypeElement owner) {
      for (MemberDeclaration member : round.model.classOf(owner).members()) {
        if (member.simpleName().equals(row.member()) && round.rules.isInitcall(member)) {
          place = SourceDeclaration.elementOf(member);
        }
      }
    }
    round.reporter.errorAt(place, text);
  }

  private static boolean provides(ModuleElement module, String type, String provider) {
    return ElementFilter.providesIn(module.getDirectives()).stream()
        .filter(line -> line.getService().getQualifiedName().contentEquals(type))
        .flatMap(line -> line.getImplementations().stream())
        .anyMatch(each -> each.getQualifiedName().contentEquals(provider));
  }
}
