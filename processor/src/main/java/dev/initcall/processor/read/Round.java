package dev.initcall.processor.read;

import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.DependencyRules;
import dev.initcall.internal.rules.Reading;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.internal.rules.Rules;
import dev.initcall.internal.rules.SourceType;
import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.ClassDeclaration;
import dev.initcall.internal.rules.model.Declaration;
import dev.initcall.internal.rules.model.MemberDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Applies the rules during one round. It holds compiler objects, so it must not outlive the round.
 */
public final class Round {
  private final SourceTypes types;
  private final Rules rules;
  private final String module;
  private final Reporter reporter;

  /**
   * Starts a round.
   *
   * @param positions where the entries of the classes that are not recompiled stood in source
   */
  public Round(
      ProcessingEnvironment environment,
      String module,
      Options options,
      Map<String, Integer> positions,
      Reporter reporter) {
    types = new SourceTypes(environment, positions);
    rules = new Rules(types, options.config(), options.indexed());
    this.module = module;
    this.reporter = reporter;
  }

  /** Returns a class of the module being compiled, by its canonical name. */
  public Optional<TypeElement> find(String name) {
    Elements elements = types.elements;
    ModuleElement owner = module.isEmpty() ? null : elements.getModuleElement(module);
    return Optional.ofNullable(
        owner == null ? elements.getTypeElement(name) : elements.getTypeElement(owner, name));
  }

  /**
   * Returns the rows of a top-level class and the classes inside it, and reports its misuses.
   * Returns nothing if the class mentions something that a later round may bring.
   *
   * @param isSource false for a class file, which has lost its {@code @SuppressWarnings}
   */
  public Optional<List<RowWithCode>> read(
      TypeElement topLevel, boolean isSource, boolean isLastRound) {
    List<Reading> readings = new ArrayList<>();
    for (TypeElement type : withNested(topLevel)) {
      Reading reading = rules.read(types.classOf(type));
      if (!isLastRound && waits(reading) && !isImplicit(topLevel)) {
        return Optional.empty();
      }
      readings.add(reading);
    }
    List<RowWithCode> rows = new ArrayList<>();
    for (Reading reading : readings) {
      rows.addAll(reading.rows());
      for (Reading.Misuse error : reading.errors()) {
        reporter.errorAt(elementOf(error.place()), error.text());
      }
      for (Reading.Misuse warning : isSource ? reading.warnings() : List.<Reading.Misuse>of()) {
        reporter.warnAt(elementOf(warning.place()), warning.entry(), warning.text());
      }
    }
    if (!rows.isEmpty() && isImplicit(topLevel)) {
      rows.stream()
          .map(RowWithCode::row)
          .map(Row::name)
          .distinct()
          .forEach(name -> reporter.errorAt(topLevel, CompileMessage.COMPACT_SOURCE.format(name)));
    }
    return Optional.of(rows);
  }

  /**
   * Returns the row that declares the class list of an indexed annotation, or nothing while the
   * annotation does not exist. The row goes into the table of {@code host}, one of the module's own
   * classes.
   */
  public Optional<List<RowWithCode>> readIndexed(String annotation, TypeElement host) {
    return find(annotation)
        .or(() -> find(annotation.replace('$', '.')))
        .map(
            type -> {
              Reading reading = rules.readIndexed(types.classOf(type));
              reading.errors().forEach(error -> reporter.errorAt(null, error.text()));
              SourceType home = rules.sourceTypeOf(types.classOf(host));
              return reading.rows().stream()
                  .map(row -> row.isConfined() ? row : row.hostedBy(home))
                  .toList();
            });
  }

  /** Reports the {@code service = true} entries that a {@code ServiceLoader} would not find. */
  public void checkServices(List<RowWithCode> rows, Set<String> inputs) {
    List<RowWithCode> providers = rows.stream().filter(RowWithCode::isProvider).toList();
    if (providers.isEmpty()) {
      return;
    }
    List<ClassDeclaration> classes =
        inputs.stream()
            .flatMap(name -> find(name).stream())
            .flatMap(type -> withNested(type).stream())
            .map(types::classOf)
            .toList();
    ServiceChecks checks =
        new ServiceChecks(
            classes, module.isEmpty() ? null : types.elements.getModuleElement(module));
    for (RowWithCode provider : providers) {
      checks
          .problemOf(provider)
          .ifPresent(text -> reporter.errorAt(elementOf(provider.row()), text));
    }
  }

  /**
   * Reports the cycles among the rows of the whole compilation, and their waits for later levels.
   */
  public void checkDependencies(List<RowWithCode> rows) {
    DependencyRules.check(
        rows.stream().map(RowWithCode::row).toList(),
        (row, text) -> reporter.errorAt(elementOf(row), text));
  }

  /** Returns whether the class is or holds an annotation that carries one of ours. */
  public boolean declaresMacro(TypeElement topLevel) {
    return withNested(topLevel).stream().anyMatch(type -> rules.isMacro(types.classOf(type)));
  }

  /** Lombok may yet add constructors and modifiers, which show only in its next round. */
  public boolean awaitsLombok(TypeElement topLevel) {
    for (TypeElement type : withNested(topLevel)) {
      List<Declaration> all = new ArrayList<>(types.classOf(type).members());
      all.add(types.classOf(type));
      for (Declaration each : all) {
        for (AnnotationUse annotation : each.annotations()) {
          if (annotation.type().startsWith("lombok.")) {
            return !isImplicit(topLevel);
          }
        }
      }
    }
    return false;
  }

  private Element elementOf(Row row) {
    TypeElement owner = find(row.owner()).orElseThrow();
    for (MemberDeclaration member : types.classOf(owner).members()) {
      if (member.simpleName().equals(row.member()) && rules.isInitcall(member)) {
        return elementOf(member);
      }
    }
    return owner;
  }

  /**
   * The class of a compact source file cannot be looked up by its name, now or in a later round.
   */
  private boolean isImplicit(TypeElement topLevel) {
    String name = topLevel.getQualifiedName().toString();
    return !name.contains(".")
        && topLevel.getModifiers().contains(Modifier.FINAL)
        && !find(name).equals(Optional.of(topLevel));
  }

  private static Element elementOf(Declaration declaration) {
    return ((SourceDeclaration) declaration).element;
  }

  private static boolean waits(Reading reading) {
    return !reading.uncertain().isEmpty()
        || (!reading.errors().isEmpty()
            && reading.errors().stream()
                .anyMatch(each -> each.message() == CompileMessage.UNRESOLVED));
  }

  private static List<TypeElement> withNested(TypeElement type) {
    List<TypeElement> all = new ArrayList<>(List.of(type));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(ElementFilter.typesIn(all.get(i).getEnclosedElements()));
    }
    return all;
  }
}
