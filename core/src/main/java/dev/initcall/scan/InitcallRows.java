package dev.initcall.scan;

import dev.initcall.annotations.InitLevel;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Sections;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.MethodInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code @InitCall}. */
final class InitcallRows {
  private InitcallRows() {}

  static List<RowBuilder> of(Subject subject) {
    List<Mark> marks = subject.marks().all(AnnotationNames.INIT_CALL);
    if (marks.isEmpty()) {
      return List.of();
    }
    Mark mark = marks.get(0);
    if (marks.stream().map(InitcallRows::settings).distinct().count() > 1) {
      subject.fault("has macros with different @InitCall annotations; keep one");
    }
    int level = level(mark);
    if (!Sections.isLevel(level) || (mark.flag("sync") && !Sections.hasSyncSlot(level))) {
      subject.fault("has no such level or sync slot; use a constant of InitLevel, or 8 to 99");
    }
    boolean exported = subject.marks().has(AnnotationNames.EXPORT_SYMBOL);
    RowBuilder row =
        new RowBuilder(subject, section(mark))
            .addIf(mark.flag("critical"), TableFormat.CRITICAL)
            .addIf(mark.flag("parallel"), TableFormat.PARALLEL)
            .addIf(subject.isShared(), TableFormat.SHARED)
            .addIf(exported, TableFormat.PRODUCED);
    addDependencies(row, mark);
    if (subject.member() instanceof MethodInfo method) {
      addCall(row, method, 0, exported);
    } else {
      Constructors.choose(subject).ifPresent(constructor -> addClass(row, constructor));
    }
    return List.of(row);
  }

  private static void addDependencies(RowBuilder row, Mark mark) {
    for (String name : mark.texts("after")) {
      if (!Names.isQualifiedName(name)) {
        row.subject.fault(
            "runs after \"" + name + "\"; give the qualified name of a class or entry");
      }
      row.add(TableFormat.AFTER).add(name);
    }
    for (String type : mark.types("needs")) {
      row.add(TableFormat.NEEDS).add(row.subject.types().canonicalName(type));
    }
  }

  private static void addClass(RowBuilder row, MethodInfo constructor) {
    Subject subject = row.subject;
    Imports.add(row, constructor);
    row.value = Code.construct(constructor);
    List<MethodInfo> inits = inits(subject.type());
    List<MethodInfo> callable =
        inits.stream().filter(init -> !init.isPrivate() && Imports.canSupply(init)).toList();
    if (inits.isEmpty() && subject.types().fits(subject.ownType(), Runnable.class.getName())) {
      row.call = Code.run();
    } else if (callable.size() != 1) {
      subject.fault(
          "has not exactly one method to call; give it one non-private init() whose parameters"
              + " are each a @Symbol or the Kernel, or no init and Runnable");
    } else if (Marks.of(callable.get(0).getAnnotationInfo()).has(AnnotationNames.INIT_CALL)) {
      subject.fault("would run init() twice; remove one @InitCall");
    } else {
      addCall(row, callable.get(0), constructor.getParameterInfo().length, false);
    }
  }

  private static void addCall(
      RowBuilder row, MethodInfo method, int firstArgument, boolean resultIsSymbol) {
    if (!resultIsSymbol) {
      HandlerRows.checkResult(row.subject, method);
    }
    Imports.add(row, method);
    row.call = Code.call(row.subject.type(), method, firstArgument);
  }

  /** Declared and inherited ones, without those that are overridden. */
  private static List<MethodInfo> inits(ClassInfo type) {
    List<ClassInfo> nearestFirst = new ArrayList<>(List.of(type));
    nearestFirst.addAll(type.getSuperclasses());
    type.getInterfaces().stream()
        .sorted(Comparator.comparingInt(each -> -each.getInterfaces().size()))
        .forEach(nearestFirst::add);
    List<MethodInfo> inits = new ArrayList<>();
    Set<List<String>> overridden = new HashSet<>();
    for (ClassInfo each : nearestFirst) {
      List<MethodInfo> declared = each.getDeclaredMethodInfo("init");
      if (declared.stream().allMatch(MethodInfo::isSynthetic)) {
        continue; // A lone bridge only makes an inherited method public.
      }
      for (MethodInfo method : declared) {
        boolean isMember =
            each.equals(type) || !(method.isPrivate() || (each.isInterface() && method.isStatic()));
        if (isMember && !method.isSynthetic() && !overridden.contains(parameters(method))) {
          inits.add(method);
        }
      }
      declared.forEach(method -> overridden.add(parameters(method)));
    }
    return inits;
  }

  private static List<String> parameters(MethodInfo method) {
    return Stream.of(method.getParameterInfo()).map(Types::typeOf).toList();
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
        mark.types("needs"));
  }
}
