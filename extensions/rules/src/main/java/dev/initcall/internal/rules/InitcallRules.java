package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;

import dev.initcall.annotations.InitLevel;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.TypeUse;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Reads {@code @InitCall}. */
final class InitcallRules {
  private InitcallRules() {}

  static void read(Subject subject) {
    List<AnnotationUse> initCalls = subject.annotations.initCalls();
    if (initCalls.isEmpty()) {
      return;
    }
    AnnotationUse initCall = initCalls.get(0);
    for (AnnotationUse other : initCalls.subList(1, initCalls.size())) {
      if (!settings(other).equals(settings(initCall))) {
        subject.reportError(CompileMessage.MACRO_CONFLICT, subject.label());
      }
    }
    int level = level(initCall);
    if (!Sections.isLevel(level)) {
      subject.reportError(CompileMessage.LEVEL, level);
    } else if (initCall.flag("sync") && level < InitLevel.PURE) {
      subject.reportError(CompileMessage.NO_SYNC_SLOT);
    }
    RowDraft row = new RowDraft(subject, section(initCall));
    boolean isExported = subject.annotations.has(EXPORT_SYMBOL);
    row.attributes.flag(Cells.CRITICAL, initCall.flag("critical"));
    row.attributes.flag(Cells.PARALLEL, initCall.flag("parallel"));
    row.attributes.flag(Cells.SHARED, subject.sharesInstance());
    row.attributes.flag(Cells.PRODUCED, isExported);
    row.attributes.priority(initCall.number("priority", 0));
    addDependencies(row, initCall);
    if (subject.isClass()) {
      ClassRules.addInitcall(row);
    } else {
      if (!isExported) {
        HandlerRules.checkResult(subject, subject.member());
      }
      row.call = row.supply(subject.member(), subject.member().signature());
    }
    if (Sections.isLevel(level)) {
      row.finish();
    }
  }

  private static void addDependencies(RowDraft row, AnnotationUse initCall) {
    for (String name : namesIn(row.subject, initCall, "after")) {
      row.attributes.className(Cells.AFTER, name);
    }
    for (String name : namesIn(row.subject, initCall, "before")) {
      row.attributes.className(Cells.BEFORE, name);
    }
    for (TypeUse type : initCall.all("needs", TypeUse.class)) {
      String name = row.subject.types.sourceType(type).toString();
      checkNeeded(row.subject, section(initCall), type, name);
      row.attributes.className(Cells.NEEDS, name);
    }
  }

  private static List<String> namesIn(Subject subject, AnnotationUse initCall, String member) {
    List<String> names = initCall.all(member, String.class);
    for (String name : names) {
      if (!Names.isQualifiedName(name)) {
        subject.reportError(CompileMessage.AFTER_NAME, name, member);
      }
    }
    return names;
  }

  /**
   * Checks that a needed class, which may be in another jar, has an initcall in this level or an
   * earlier one.
   */
  private static void checkNeeded(Subject subject, String section, TypeUse type, String name) {
    ClassDeclaration needed = subject.types.classOf(type);
    if (needed == null && type.dimensions() == 0 && !type.isKeyword()) {
      return; // The class is absent, so nothing is known about its initcalls.
    }
    List<EffectiveAnnotations> annotations =
        Stream.ofNullable(needed)
            .filter(each -> each.kind() != Kind.ANNOTATION)
            .flatMap(each -> each.withMembers().stream())
            .map(subject.rules::annotationsOn)
            .toList();
    if (!annotations.stream().allMatch(EffectiveAnnotations::isComplete)) {
      return; // An absent macro may make an initcall of any level.
    }
    String earliest =
        annotations.stream()
            .flatMap(each -> each.initCalls().stream())
            .map(InitcallRules::section)
            .min(Comparator.comparing(Sections::slot))
            .orElse(null);
    if (earliest == null) {
      subject.reportError(CompileMessage.NEEDS_NOTHING, name);
    } else if (Sections.isBuiltIn(section) && Sections.slot(earliest) > Sections.slot(section)) {
      subject.reportError(
          CompileMessage.LATER_LEVEL,
          Sections.levelName(section),
          name,
          Sections.levelName(earliest));
    }
  }

  private static int level(AnnotationUse initCall) {
    return initCall.number("level", InitLevel.DEVICE);
  }

  private static String section(AnnotationUse initCall) {
    return Sections.ofLevel(level(initCall), initCall.flag("sync"));
  }

  /** Returns what an annotation says, so that two can be compared whatever they leave out. */
  private static List<Object> settings(AnnotationUse initCall) {
    return List.of(
        section(initCall),
        initCall.flag("critical"),
        initCall.flag("parallel"),
        initCall.number("priority", 0),
        initCall.all("after", String.class),
        initCall.all("before", String.class),
        initCall.all("needs", TypeUse.class));
  }
}
