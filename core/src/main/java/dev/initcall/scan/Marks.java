package dev.initcall.scan;

import dev.initcall.annotations.InitCall;
import dev.initcall.internal.format.MethodVersion;
import dev.initcall.rules.AnnotationNames;
import io.github.classgraph.AnnotationInfo;
import io.github.classgraph.AnnotationInfoList;
import io.github.classgraph.ClassInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Our annotations on one class, member or package, with its macros expanded. */
final class Marks {

  // From a class literal, so that it follows relocation.
  private static final String PREFIX = InitCall.class.getPackageName() + ".";

  private final List<Mark> marks = new ArrayList<>();
  private boolean complete = true;

  private Marks() {}

  static Marks on(ClassInfo type) {
    return expand(written(type), new HashSet<>());
  }

  static Marks of(AnnotationInfoList annotations) {
    return expand(annotations.directOnly(), new HashSet<>());
  }

  /** Only what stands on the class itself. */
  static Marks directlyOn(ClassInfo type) {
    return direct(written(type));
  }

  /** False if an annotation's class is missing, so that nobody can tell whether it is a macro. */
  boolean isComplete() {
    return complete;
  }

  boolean makesEntry() {
    return marks.stream().anyMatch(mark -> AnnotationNames.OF_ENTRIES.contains(mark.simpleName()));
  }

  boolean has(String annotation) {
    return first(annotation).isPresent();
  }

  Optional<Mark> first(String annotation) {
    return all(annotation).stream().findFirst();
  }

  /** The direct ones first. */
  List<Mark> all(String annotation) {
    return marks.stream().filter(mark -> mark.simpleName().equals(annotation)).toList();
  }

  /** Without those of superclasses, which ClassGraph counts as direct if they are @Inherited. */
  private static List<AnnotationInfo> written(ClassInfo type) {
    List<AnnotationInfo> annotations = type.getAnnotationInfo().directOnly();
    return annotations.stream()
        .filter(
            each ->
                !each.isInherited()
                    || type.getAnnotations().directOnly().containsName(each.getName()))
        .toList();
  }

  private static Marks direct(List<AnnotationInfo> annotations) {
    Marks direct = new Marks();
    annotations.forEach(direct::addIfOurs);
    return direct;
  }

  private static Marks expand(List<AnnotationInfo> annotations, Set<String> expanded) {
    Marks result = direct(annotations);
    boolean hasOwnInitCall = result.has(AnnotationNames.INIT_CALL);
    for (AnnotationInfo annotation : annotations) {
      String name = annotation.getName();
      if (MethodVersion.isPlatformType(name) || name.startsWith(PREFIX) || !expanded.add(name)) {
        continue;
      }
      ClassInfo macro = annotation.getClassInfo();
      if (macro == null || macro.getResource() == null) {
        result.complete = false;
        continue;
      }
      Marks inner = expand(written(macro), expanded);
      result.complete &= inner.complete;
      for (Mark mark : inner.marks) {
        if (!(hasOwnInitCall && mark.simpleName().equals(AnnotationNames.INIT_CALL))) {
          result.marks.add(mark);
        }
      }
    }
    return result;
  }

  private void addIfOurs(AnnotationInfo annotation) {
    if (!annotation.getName().startsWith(PREFIX)) {
      return;
    }
    Mark mark = new Mark(annotation.getName().substring(PREFIX.length()), annotation);
    if (mark.simpleName().endsWith("$List")) {
      mark.all("value", AnnotationInfo.class).forEach(this::addIfOurs);
    } else {
      marks.add(mark);
    }
  }
}
