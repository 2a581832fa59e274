package dev.initcall.processor.read;

import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.internal.rules.Reading;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.internal.rules.Rules;
import dev.initcall.internal.rules.SourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Applies the rules during one round. It holds compiler objects, so it must not outlive the round.
 */
public final class Round {
  final CompilerModel model;
  final Rules rules;
  final Reporter reporter;

  /** The module being compiled, or null for the unnamed module. */
  final @Nullable ModuleElement module;

  private final boolean isEclipse;

  /** The round's own classes, which need no look-up. A look-up searches every module. */
  private final Map<String, TypeElement> roots = new HashMap<>();

  /**
   * Starts a round.
   *
   * @param module the empty string for the unnamed module
   * @param positions where the entries of the classes that are not recompiled stood in source
   */
  public Round(
      ProcessingEnvironment environment,
      String module,
      List<TypeElement> roots,
      Options options,
      Map<String, Integer> positions,
      Reporter reporter) {
    model = new CompilerModel(environment, positions);
    rules = new Rules(model, options.config(), options.indexed());
    this.module = module.isEmpty() ? null : model.elements.getModuleElement(module);
    roots.forEach(root -> this.roots.put(root.getQualifiedName().toString(), root));
    this.reporter = reporter;
    isEclipse = CompilerKind.of(environment) == CompilerKind.ECLIPSE;
  }

  /** Returns a class that the module can see, by its canonical name. */
  public @Nullable TypeElement find(String name) {
    return roots.containsKey(name) ? roots.get(name) : lookUp(name);
  }

  /**
   * Returns the rows of a top-level class and the classes inside it, and reports its misuses.
   * Returns nothing if a later round may know more about the class.
   *
   * @param isSource false for a class file, which has lost its {@code @SuppressWarnings}
   */
  public Optional<List<RowWithCode>> read(
      TypeElement topLevel, boolean isSource, boolean isFirstRound, boolean isLastRound) {
    List<ClassDeclaration> classes = model.withNested(topLevel);
    List<Reading> readings = classes.stream().map(rules::read).toList();
    boolean isUncertain =
        readings.stream().anyMatch(each -> !each.uncertain().isEmpty())
            || (isFirstRound && classes.stream().anyMatch(Round::usesLombok));
    if (isUncertain && !isLastRound && !isImplicit(topLevel)) {
      return Optional.empty();
    }
    List<RowWithCode> rows = new ArrayList<>();
    for (Reading reading : readings) {
      // Eclipse would compile a faulty row, and show that table's errors too.
      if (reading.errors().isEmpty() || !isEclipse || !isSource) {
        rows.addAll(reading.rows());
      }
      // Eclipse can put a marker only on a class that it is compiling.
      if (isSource || !isEclipse) {
        reading.errors().forEach(each -> reporter.errorAt(placeOf(each), each.text()));
      }
      if (isSource) {
        reading
            .warnings()
            .forEach(each -> reporter.warnAt(placeOf(each), each.entry(), each.text()));
      }
    }
    if (!rows.isEmpty() && isImplicit(topLevel)) {
      reporter.errorAt(topLevel, CompileMessage.COMPACT_SOURCE.format(rows.get(0).row().name()));
    }
    return Optional.of(rows);
  }

  /**
   * Returns the row that declares the class list of an indexed annotation, or nothing while the
   * annotation does not exist. The row goes into the table of {@code firstClass}, one of the
   * module's own classes.
   */
  public Optional<List<RowWithCode>> readIndexed(String annotation, TypeElement firstClass) {
    TypeElement type = find(annotation);
    type = type != null ? type : find(annotation.replace('$', '.'));
    if (type == null) {
      return Optional.empty();
    }
    Reading reading = rules.readIndexed(model.classOf(type));
    reading.errors().forEach(error -> reporter.errorAt(null, error.text()));
    SourceType home = rules.sourceTypeOf(model.classOf(firstClass));
    return Optional.of(
        reading.rows().stream()
            .map(row -> row.needsOwnPackage() ? row : row.inTableOf(home))
            .toList());
  }

  /** Returns whether the class, or one inside it, may make entries of other classes. */
  public boolean registersOthers(TypeElement topLevel) {
    return model.withNested(topLevel).stream().anyMatch(rules::registersOthers);
  }

  /**
   * Returns whether the class is that of a compact source file, which cannot be looked up by its
   * name, now or in a later round.
   */
  private boolean isImplicit(TypeElement topLevel) {
    String name = topLevel.getQualifiedName().toString();
    return !name.contains(".")
        && model.classOf(topLevel).is(Trait.FINAL)
        && !topLevel.equals(lookUp(name));
  }

  private @Nullable TypeElement lookUp(String name) {
    return module == null
        ? model.elements.getTypeElement(name)
        : model.elements.getTypeElement(module, name);
  }

  /** The constructors and modifiers that Lombok adds show only in the next round. */
  private static boolean usesLombok(ClassDeclaration type) {
    return type.withMembers().stream()
        .flatMap(declaration -> declaration.annotations().stream())
        .anyMatch(annotation -> annotation.type().startsWith("lombok."));
  }

  private static Element placeOf(Reading.Misuse misuse) {
    return SourceDeclaration.elementOf(misuse.place());
  }
}
