package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;

import dev.initcall.annotations.InitLevel;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.Signature;
import dev.initcall.internal.model.TypeUse;
import java.util.ArrayList;
import java.util.List;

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
    row.cells.flag(Cells.CRITICAL, initCall.flag("critical"));
    row.cells.flag(Cells.PARALLEL, initCall.flag("parallel"));
    row.cells.flag(Cells.SHARED, subject.sharesInstance());
    row.cells.flag(Cells.PRODUCED, isExported);
    row.cells.priority(initCall.number("priority", 0));
    addDependencies(row, initCall);
    if (subject.isClass()) {
      ClassRules.addInitcall(row);
    } else {
      if (!isExported) {
        HandlerRules.checkResult(subject, subject.member());
      }
      addCall(row, subject.member(), subject.member().signature(), 0);
    }
    if (Sections.isLevel(level)) {
      row.finish();
    }
  }

  /** Adds a call of a method whose parameters the kernel fills. */
  static void addCall(
      RowDraft row, MemberDeclaration method, Signature signature, int firstArgument) {
    SymbolRules.addImports(row, method, signature.parameters());
    row.code.add(row.call(method, signature.parameters(), firstArgument));
  }

  private static void addDependencies(RowDraft row, AnnotationUse initCall) {
    for (String name : namesIn(row.subject, initCall, "after")) {
      row.cells.className(Cells.AFTER, name);
    }
    for (String name : namesIn(row.subject, initCall, "before")) {
      row.cells.className(Cells.BEFORE, name);
    }
    for (TypeUse type : initCall.all("needs", TypeUse.class)) {
      String name = row.subject.types.sourceType(type).toString();
      checkNeeded(row.subject, section(initCall), type, name);
      row.cells.className(Cells.NEEDS, name);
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
    List<Declaration> declarations = new ArrayList<>();
    if (needed == null && type.dimensions() == 0 && !type.isKeyword()) {
      return; // The class is absent, so nothing is known about its initcalls.

    } else if (needed != null && needed.kind() != Kind.ANNOTATION) {
      declarations.add(needed);
      declarations.addAll(needed.members());
    }
    String earliest = null;
    for (Declaration declaration : declarations) {
      EffectiveAnnotations annotations = subject.rules.annotationsOn(declaration);
      for (AnnotationUse initCall : annotations.initCalls()) {
        if (earliest == null || Sections.slot(section(initCall)) < Sections.slot(earliest)) {
          earliest = section(initCall);
        }
      }
      // An invalid level has been reported already. Its slot is -1, which sorts last when unsigned.
      boolean startsInTime =
          earliest != null
              && Integer.compareUnsigned(Sections.slot(earliest), Sections.slot(section)) <= 0;
      if (startsInTime || !annotations.isComplete()) {
        return;
      }
    }
    if (earliest == null) {
      subject.reportError(CompileMessage.NEEDS_NOTHING, name);
    } else if (Sections.slot(earliest) != Sections.NO_SLOT) {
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
