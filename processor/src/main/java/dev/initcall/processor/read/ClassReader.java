package dev.initcall.processor.read;

import dev.initcall.processor.model.Row;
import dev.initcall.rules.AnnotationNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the entries in a top-level class, and hands each to the readers of its annotations. */
final class ClassReader {
  private final Round round;
  private final boolean fromClassFile;
  private final List<Row> rows = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private boolean unresolved;

  ClassReader(Round round, boolean fromClassFile) {
    this.round = round;
    this.fromClassFile = fromClassFile;
  }

  List<Row> read(TypeElement type) {
    readElement(type, 0);
    List<? extends Element> enclosed = type.getEnclosedElements();
    int position = 1;
    for (List<? extends Element> members :
        List.of(
            ElementFilter.fieldsIn(enclosed),
            ElementFilter.methodsIn(enclosed),
            ElementFilter.constructorsIn(enclosed))) {
      for (Element member : inSourceOrder(type, members)) {
        if (readElement(member, position)) {
          position++;
        }
      }
    }
    for (TypeElement nested : ElementFilter.typesIn(enclosed)) {
      read(nested);
    }
    return rows;
  }

  /** Without repeats: an entry in two sections would have each fault twice. */
  Set<Problem> problems() {
    return problems.isEmpty() ? Set.of() : new LinkedHashSet<>(problems);
  }

  boolean isUnresolved() {
    return unresolved;
  }

  /** Gives whether the element is an entry. */
  private boolean readElement(Element element, int position) {
    try {
      Marks marks = Marks.on(element);
      if (marks.isEmpty() || isKotlinTwin(element)) {
        return false;
      }
      Subject subject = new Subject(round, element, marks, position, problems);
      if (element.getKind() == ElementKind.ANNOTATION_TYPE) {
        rows.addAll(SectionReader.readMacro(subject));
      } else if (marks.has(AnnotationNames.MATCH) && !marks.has(AnnotationNames.SECTION)) {
        subject.error(Message.WRONG_PLACE, "@Match", "an entry that has a @Section");
      } else if (marks.makesEntry()) {
        readEntry(subject);
        return true;
      }
    } catch (Unresolved e) {
      unresolved = true;
      problems.add(new Problem(element, Message.UNRESOLVED.format(element.getSimpleName())));
    }
    return false;
  }

  private void readEntry(Subject subject) {
    if (!names.add(subject.name())) {
      subject.error(Message.SAME_NAME, subject.name());
    }
    if (subject.checkShape()) {
      rows.addAll(InitcallReader.read(subject));
      rows.addAll(HandlerReader.read(subject));
      rows.addAll(SectionReader.read(subject));
      rows.addAll(ExportReader.read(subject));
    }
  }

  private List<? extends Element> inSourceOrder(TypeElement type, List<? extends Element> members) {
    if (!fromClassFile) {
      return members;
    }
    List<Element> sorted = new ArrayList<>(members);
    sorted.sort(
        Comparator.comparing(
            member ->
                round.previousPositions.getOrDefault(
                    type.getQualifiedName() + "." + member.getSimpleName(), Integer.MAX_VALUE)));
    return sorted;
  }

  /** Kotlin repeats the annotations of a {@code @JvmStatic} function on its companion object. */
  private static boolean isKotlinTwin(Element element) {
    if (element.getKind() != ElementKind.METHOD
        || element.getModifiers().contains(Modifier.STATIC)) {
      return false;
    }
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (Marks.nameOf(mirror).equals("kotlin.jvm.JvmStatic")) {
        return true;
      }
    }
    return false;
  }
}
