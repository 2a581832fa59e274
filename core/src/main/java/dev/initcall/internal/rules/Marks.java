package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.OF_ENTRIES;
import static dev.initcall.internal.rules.OwnAnnotations.PREFIX;

import dev.initcall.internal.format.MethodVersion;
import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.ClassDeclaration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Our annotations on one declaration, with its macros expanded. Macros are taken by name, so the
 * order in which they are written means nothing.
 */
final class Marks {
  private final TypeSystem types;
  private final List<AnnotationUse> written;
  private final List<AnnotationUse> found = new ArrayList<>();
  private final Set<String> reached = new HashSet<>();
  private boolean isComplete = true;

  Marks(List<AnnotationUse> written, TypeSystem types) {
    this.types = types;
    this.written = written;
    expand(written);
  }

  /** Returns our own annotations among those given, with repeated ones out of their container. */
  static List<AnnotationUse> direct(List<AnnotationUse> annotations) {
    List<AnnotationUse> direct = new ArrayList<>();
    for (AnnotationUse each : annotations) {
      if (each.type().startsWith(PREFIX)) {
        direct.addAll(
            each.type().endsWith("$List") ? each.all("value", AnnotationUse.class) : List.of(each));
      }
    }
    return direct;
  }

  /** Returns false if an annotation's class is absent, since that one may be a macro. */
  boolean isComplete() {
    return isComplete;
  }

  boolean isEmpty() {
    return found.isEmpty();
  }

  boolean makesEntry() {
    return OF_ENTRIES.stream().anyMatch(this::has);
  }

  boolean has(String type) {
    return AnnotationUse.find(found, type) != null;
  }

  /** Returns the annotations of one class, the direct ones first. */
  List<AnnotationUse> all(String type) {
    List<AnnotationUse> all = new ArrayList<>(found);
    all.removeIf(each -> !each.type().equals(type));
    return all;
  }

  /**
   * Returns the {@code @InitCall}s that count. A direct one beats those of all macros, and a
   * macro's own beats those of the macros that it carries, even if they are written beside it too.
   */
  List<AnnotationUse> initCalls() {
    Map<String, AnnotationUse> byMacro = new TreeMap<>();
    addNearestInitCalls("", written, new HashSet<>(), byMacro);
    List<AnnotationUse> counted = new ArrayList<>();
    for (Map.Entry<String, AnnotationUse> each : byMacro.entrySet()) {
      String macro = each.getKey();
      if (byMacro.size() == 1
          || byMacro.keySet().stream()
              .noneMatch(other -> carries(other, macro) && !carries(macro, other))) {
        counted.add(each.getValue());
      }
    }
    return counted;
  }

  private void expand(List<AnnotationUse> annotations) {
    found.addAll(direct(annotations));
    for (String macro : possibleMacros(annotations)) {
      if (reached.add(macro)) {
        expand(annotationsOf(macro));
      }
    }
  }

  private void addNearestInitCalls(
      String holder,
      List<AnnotationUse> annotations,
      Set<String> seen,
      Map<String, AnnotationUse> byMacro) {
    AnnotationUse own = AnnotationUse.find(annotations, INIT_CALL);
    if (own != null) {
      byMacro.put(holder, own);
      return;
    }
    for (String macro : possibleMacros(annotations)) {
      if (seen.add(macro)) {
        addNearestInitCalls(macro, annotationsOf(macro), seen, byMacro);
      }
    }
  }

  private boolean carries(String macro, String other) {
    return new Marks(annotationsOf(macro), types).reached.contains(other);
  }

  private List<AnnotationUse> annotationsOf(String macro) {
    ClassDeclaration type = types.find(macro);
    isComplete &= type != null || MethodVersion.isPlatformType(macro);
    return type == null ? List.of() : type.annotations();
  }

  private static SortedSet<String> possibleMacros(List<AnnotationUse> annotations) {
    SortedSet<String> names = new TreeSet<>();
    for (AnnotationUse each : annotations) {
      if (!each.type().startsWith("java.") && !each.type().startsWith(PREFIX)) {
        names.add(each.type());
      }
    }
    return names;
  }
}
