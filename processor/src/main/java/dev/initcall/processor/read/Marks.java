package dev.initcall.processor.read;

import dev.initcall.rules.AnnotationNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Our annotations on one element, with its macros expanded. */
final class Marks {

  static final String PACKAGE = "dev.initcall.annotations";

  private static final String PREFIX = PACKAGE + ".";
  private static final String CONTAINER = ".List";
  private static final Marks NONE = new Marks();

  private final List<Mark> marks = new ArrayList<>();

  private Marks() {}

  static Marks on(Element element) {
    return element.getAnnotationMirrors().isEmpty() ? NONE : expand(element, new HashSet<>());
  }

  /** Only what stands on the element itself. */
  static Marks directlyOn(Element element) {
    Marks direct = new Marks();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      direct.addIfOurs(mirror);
    }
    return direct;
  }

  static String nameOf(AnnotationMirror mirror) {
    return mirror.getAnnotationType().asElement() instanceof TypeElement type
        ? type.getQualifiedName().toString()
        : "";
  }

  boolean isEmpty() {
    return marks.isEmpty();
  }

  boolean makesEntry() {
    for (Mark mark : marks) {
      if (AnnotationNames.OF_ENTRIES.contains(mark.simpleName())) {
        return true;
      }
    }
    return false;
  }

  boolean has(String annotation) {
    return first(annotation).isPresent();
  }

  Optional<Mark> first(String annotation) {
    List<Mark> all = all(annotation);
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
  }

  /** The direct ones first. */
  List<Mark> all(String annotation) {
    List<Mark> all = new ArrayList<>();
    for (Mark mark : marks) {
      if (mark.simpleName().equals(annotation)) {
        all.add(mark);
      }
    }
    return all;
  }

  private static Marks expand(Element element, Set<String> expanded) {
    Marks result = directlyOn(element);
    boolean hasOwnInitCall = result.has(AnnotationNames.INIT_CALL);
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      String name = nameOf(mirror);
      if (!name.startsWith("java.") && !name.startsWith(PREFIX) && expanded.add(name)) {
        for (Mark mark : expand(mirror.getAnnotationType().asElement(), expanded).marks) {
          if (!(hasOwnInitCall && mark.simpleName().equals(AnnotationNames.INIT_CALL))) {
            result.marks.add(mark);
          }
        }
      }
    }
    return result;
  }

  private void addIfOurs(AnnotationMirror mirror) {
    String name = nameOf(mirror);
    if (!name.startsWith(PREFIX)) {
      return;
    }
    Mark mark = new Mark(name.substring(PREFIX.length()), mirror);
    if (name.endsWith(CONTAINER)) {
      mark.repeated().forEach(this::addIfOurs);
    } else {
      marks.add(mark);
    }
  }
}
