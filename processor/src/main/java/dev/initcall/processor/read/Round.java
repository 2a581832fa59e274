package dev.initcall.processor.read;

import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.DependencyRules;
import dev.initcall.internal.rules.Reading;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.internal.rules.Rules;
import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.Declaration;
import dev.initcall.internal.rules.model.MemberDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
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
      BuildConfig config,
      Map<String, Integer> positions,
      Reporter reporter) {
    types = new SourceTypes(environment, positions);
    rules = new Rules(types, config.values());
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
   */
  public Optional<List<RowWithCode>> read(TypeElement topLevel, boolean isLastRound) {
    List<RowWithCode> rows = new ArrayList<>();
    List<Reading.Misuse> misuses = new ArrayList<>();
    for (TypeElement type : withNested(topLevel)) {
      Reading reading = rules.read(types.classOf(type));
      rows.addAll(reading.rows());
      misuses.addAll(reading.misuses());
    }
    if (!isLastRound
        && misuses.stream().anyMatch(each -> each.message() == CompileMessage.UNRESOLVED)) {
      return Optional.empty();
    }
    misuses.forEach(
        each -> reporter.errorAt(((SourceDeclaration) each.place()).element, each.text()));
    return Optional.of(rows);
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
    return withNested(topLevel).stream()
        .anyMatch(
            type ->
                type.getKind() == ElementKind.ANNOTATION_TYPE
                    && rules.isMarked(types.classOf(type)));
  }

  /** Lombok may yet add constructors and modifiers, which show only in its next round. */
  public boolean awaitsLombok(TypeElement topLevel) {
    for (TypeElement type : withNested(topLevel)) {
      List<Declaration> all = new ArrayList<>(types.classOf(type).members());
      all.add(types.classOf(type));
      for (Declaration each : all) {
        for (AnnotationUse annotation : each.annotations()) {
          if (annotation.type().startsWith("lombok.")) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private Element elementOf(Row row) {
    TypeElement owner = find(row.owner()).orElseThrow();
    for (MemberDeclaration member : types.classOf(owner).members()) {
      if (member.simpleName().equals(row.member()) && rules.isMarked(member)) {
        return ((SourceDeclaration) member).element;
      }
    }
    return owner;
  }

  private static List<TypeElement> withNested(TypeElement type) {
    List<TypeElement> all = new ArrayList<>(List.of(type));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(ElementFilter.typesIn(all.get(i).getEnclosedElements()));
    }
    return all;
  }
}
