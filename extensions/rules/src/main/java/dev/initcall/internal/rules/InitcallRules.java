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
    List<AnnotationUse> initCalls = subject.marks.initCalls();
    if (initCalls.isEmpty()) {
      return;
    }
    AnnotationUse initCall = initCalls.get(0);
    for (AnnotationUse other : initCalls.subList(1, initCalls.size())) {
      if (!settings(other).equals(settings(initCall))) {
        subject.refuse(CompileMessage.MACRO_CONFLICT, subject.label());
      }
    }
    int level = level(initCall);
    if (!Sections.isLevel(level)) {
      subject.refuse(CompileMessage.LEVEL, level);
    } else if (initCall.flag("sync") && level < InitLevel.PURE) {
      subject.refuse(CompileMessage.NO_SYNC_SLOT);
    }
    RowDraft row = new RowDraft(subject, section(initCall));
    boolean isExported = subject.marks.has(EXPORT_SYMBOL);
    row.cells.flag(Cells.CRITICAL, initCall.flag("critical"));
    row.cells.flag(Cells.PARALLEL, initCall.flag("parallel"));
    row.cells.flag(Cells.SHARED, subject.isShared());
    row.cells.flag(Cells.PRODUCED, isExported);
    row.cells.priority(initCall.number("priority", 0));
    addDependencies(row, initCall);
    if (subject.isClass()) {
      ClassRules.addStart(row);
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
        subject.refuse(CompileMessage.AFTER_NAME, name, member);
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
    List<Declaration> candidates = new ArrayList<>();
    if (needed == null && type.dimensions() == 0 && !type.isKeyword()) {
      return;
    } else if (needed != null && needed.kind() != Kind.ANNOTATION) {
      candidates.add(needed);
      candidates.addAll(needed.members());
    }
    String earliest = null;
    for (Declaration candidate : candidates) {
      Marks marks = subject.rules.marksOn(candidate);
      for (AnnotationUse initCall : marks.initCalls()) {
        if (earliest == null || Sections.slot(section(initCall)) < Sections.slot(earliest)) {
          earliest = section(initCall);
        }
      }
      // Compared without its sign, the slot of a wrong level, which is reported already, is the
      // last.
      if (!marks.isComplete()
          || (earliest != null
              && Integer.compareUnsigned(Sections.slot(earliest), Sections.slot(section)) <= 0)) {
        return;
      }
    }
    if (earliest == null) {
      subject.refuse(CompileMessage.NEEDS_NOTHING, name);
    } else if (Sections.slot(earliest) != Sections.NO_SLOT) {
      subject.refuse(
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
