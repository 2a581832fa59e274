package dev.initcall.processor.read;

import dev.initcall.annotations.InitLevel;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Sections;
import dev.initcall.processor.model.Row;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads {@code @InitCall}. */
final class InitcallReader {
  private InitcallReader() {}

  static List<Row> read(Subject subject) {
    List<Mark> marks = subject.marks.all(AnnotationNames.INIT_CALL);
    if (marks.isEmpty()) {
      return List.of();
    }
    Mark mark = marks.get(0);
    for (Mark other : marks.subList(1, marks.size())) {
      if (!settings(other).equals(settings(mark))) {
        subject.error(Message.MACRO_CONFLICT, subject.label());
      }
    }
    boolean hasLevel = checkLevel(subject, mark);
    RowBuilder row = new RowBuilder(subject, section(mark));
    boolean exported = subject.marks.has(AnnotationNames.EXPORT_SYMBOL);
    row.addIf(mark.flag("critical"), TableFormat.CRITICAL)
        .addIf(mark.flag("parallel"), TableFormat.PARALLEL)
        .addIf(subject.isShared(), TableFormat.SHARED)
        .addIf(exported, TableFormat.PRODUCED);
    addDependencies(row, mark, hasLevel);
    if (subject.isClass()) {
      int arguments = Constructors.addForInitcall(row);
      InitMethods.of(subject).ifPresent(method -> addCall(row, method, arguments, false));
    } else {
      addCall(row, subject.method(), 0, exported);
    }
    return hasLevel ? List.of(row.build()) : List.of();
  }

  private static boolean checkLevel(Subject subject, Mark mark) {
    int level = level(mark);
    if (!Sections.isLevel(level)) {
      subject.error(Message.LEVEL, level);
    } else if (mark.flag("sync") && !Sections.hasSyncSlot(level)) {
      subject.error(Message.NO_SYNC_SLOT);
    }
    return Sections.isLevel(level);
  }

  private static void addDependencies(RowBuilder row, Mark mark, boolean hasLevel) {
    Subject subject = row.subject;
    for (String name : mark.texts("after")) {
      if (!Names.isQualifiedName(name)) {
        subject.error(Message.AFTER_NAME, name);
      }
      row.add(TableFormat.AFTER).add(name);
    }
    for (TypeMirror type : mark.types("needs")) {
      String name = subject.round.typeRules.ref(type).toString();
      Optional<String> earliest = earliestSection(subject.round, type);
      String own = section(mark);
      if (earliest.isEmpty()) {
        subject.error(Message.NEEDS_NOTHING, name);
      } else if (hasLevel && Sections.slot(earliest.get()) > Sections.slot(own)) {
        subject.error(
            Message.LATER_LEVEL, Sections.levelName(own), name, Sections.levelName(earliest.get()));
      }
      row.add(TableFormat.NEEDS).add(name);
    }
  }

  private static void addCall(
      RowBuilder row, ExecutableElement method, int firstArgument, boolean resultIsSymbol) {
    if (!resultIsSymbol) {
      HandlerReader.checkResult(row.subject, method);
    }
    ImportReader.add(row, method);
    row.addCode(row.call(method, firstArgument));
  }

  /** Annotations reach class files, so this sees into other jars too. */
  private static Optional<String> earliestSection(Round round, TypeMirror type) {
    if (!(type instanceof DeclaredType declared)
        || declared.asElement().getKind() == ElementKind.ANNOTATION_TYPE) {
      return Optional.empty();
    }
    return round.earliestSections.computeIfAbsent(
        (TypeElement) declared.asElement(),
        needed -> {
          List<Element> candidates = new ArrayList<>(List.of(needed));
          candidates.addAll(ElementFilter.methodsIn(needed.getEnclosedElements()));
          return candidates.stream()
              .flatMap(each -> Marks.on(each).first(AnnotationNames.INIT_CALL).stream())
              .map(InitcallReader::section)
              .min(Comparator.comparingInt(Sections::slot));
        });
  }

  private static int level(Mark mark) {
    return mark.number("level", InitLevel.DEVICE);
  }

  private static String section(Mark mark) {
    return Sections.ofLevel(level(mark), mark.flag("sync"));
  }

  private static List<Object> settings(Mark mark) {
    return List.of(
        section(mark),
        mark.flag("critical"),
        mark.flag("parallel"),
        mark.texts("after"),
        mark.types("needs").toString());
  }
}
