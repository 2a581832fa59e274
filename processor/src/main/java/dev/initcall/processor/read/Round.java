package dev.initcall.processor.read;

import dev.initcall.processor.model.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads classes during one round. It holds compiler objects, so it must not outlive the round. */
public final class Round {
  final Elements elements;
  final Types types;
  final TypeRules typeRules;
  final BuildConfig config;
  final Map<String, Integer> previousPositions;

  /** For each class named in {@code needs}, the section of its earliest initcall, if any. */
  final Map<TypeElement, Optional<String>> earliestSections = new HashMap<>();

  private final String module;

  /**
   * Starts a round.
   *
   * @param previousPositions where the entries of classes that are not recompiled stood in source
   */
  public Round(
      ProcessingEnvironment environment,
      String module,
      BuildConfig config,
      Map<String, Integer> previousPositions) {
    elements = environment.getElementUtils();
    types = environment.getTypeUtils();
    typeRules = new TypeRules(elements, types);
    this.module = module;
    this.config = config;
    this.previousPositions = previousPositions;
  }

  /** A class of the module being compiled, by its canonical name. */
  public Optional<TypeElement> find(String name) {
    ModuleElement owner = module.isEmpty() ? null : elements.getModuleElement(module);
    return Optional.ofNullable(
        owner == null ? elements.getTypeElement(name) : elements.getTypeElement(owner, name));
  }

  /**
   * The rows of a top-level class and all inside it, with its errors reported; or nothing, if it
   * mentions something that a later round may bring.
   */
  public Optional<List<Row>> read(
      TypeElement topLevel, boolean fromClassFile, boolean isLastRound, Reporter reporter) {
    ClassReader reader = new ClassReader(this, fromClassFile);
    List<Row> rows = reader.read(topLevel);
    if (reader.isUnresolved() && !isLastRound) {
      return Optional.empty();
    }
    reader.problems().forEach(problem -> reporter.errorAt(problem.place(), problem.text()));
    return Optional.of(rows);
  }

  /** Whether the class is or holds an annotation that carries one of ours. */
  public boolean declaresMacro(TypeElement type) {
    try {
      return (type.getKind() == ElementKind.ANNOTATION_TYPE && !Marks.on(type).isEmpty())
          || ElementFilter.typesIn(type.getEnclosedElements()).stream()
              .anyMatch(this::declaresMacro);
    } catch (Unresolved e) {
      return true;
    }
  }

  /** Lombok may yet add constructors and modifiers, which show only in its next round. */
  public boolean awaitsLombok(Element element) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (Marks.nameOf(mirror).startsWith("lombok.")) {
        return true;
      }
    }
    if (element instanceof TypeElement) {
      for (Element member : element.getEnclosedElements()) {
        if (awaitsLombok(member)) {
          return true;
        }
      }
    }
    return false;
  }
}
