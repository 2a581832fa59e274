package dev.initcall.processor.read;

import dev.initcall.internal.format.Row;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.internal.rules.Reading;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.internal.rules.Rules;
import dev.initcall.internal.rules.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Applies the rules during one round. It holds compiler objects, so it must not outlive the round.
 */
public final class Round {
  public final ModuleClasses classes;
  final CompilerModel model;
  final Rules rules;
  final Reporter reporter;
  private final boolean isEclipse;

  /**
   * Starts a round.
   *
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
    classes = new ModuleClasses(environment.getElementUtils(), module, roots);
    this.reporter = reporter;
    isEclipse = CompilerKind.of(environment) == CompilerKind.ECLIPSE;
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
    for (ClassDeclaration type : model.withNested(topLevel)) {
      Reading reading = rules.read(type);
      if (!isLastRound && needsLaterRound(reading) && !classes.isImplicit(topLevel)) {
        return Optional.empty();
      }
      readings.add(reading);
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
    if (!rows.isEmpty() && classes.isImplicit(topLevel)) {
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
   * annotation does not exist. The row goes into the table of {@code firstClass}, one of the
   * module's own classes.
   */
  public Optional<List<RowWithCode>> readIndexed(String annotation, TypeElement firstClass) {
    TypeElement type = classes.find(annotation);
    type = type != null ? type : classes.find(annotation.replace('$', '.'));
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

  /** Returns whether the class is or holds an annotation that is a macro. */
  public boolean declaresMacro(TypeElement topLevel) {
    return model.withNested(topLevel).stream().anyMatch(rules::isMacro);
  }

  /** Returns whether the class, or one inside it, passes a macro on to its subtypes. */
  public boolean registersSubtypes(TypeElement topLevel) {
    return model.withNested(topLevel).stream().anyMatch(rules::registersSubtypes);
  }

  /**
   * Returns whether the class uses Lombok. The constructors and modifiers that Lombok adds show
   * only in the next round.
   */
  public boolean awaitsLombok(TypeElement topLevel) {
    return model.withNested(topLevel).stream()
            .flatMap(type -> Stream.concat(Stream.of(type), type.members().stream()))
            .flatMap(declaration -> declaration.annotations().stream())
            .anyMatch(annotation -> annotation.type().startsWith("lombok."))
        && !classes.isImplicit(topLevel);
  }

  private static Element placeOf(Reading.Misuse misuse) {
    return SourceDeclaration.elementOf(misuse.place());
  }

  private static boolean needsLaterRound(Reading reading) {
    return !reading.uncertain().isEmpty()
        || reading.errors().stream().anyMatch(each -> each.message() == CompileMessage.UNRESOLVED);
  }
}
