package dev.initcall.processor.read;

import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** An annotated class, field or method that is being read, and where its errors go. */
final class Subject {
  final Round round;
  final Element element;
  final TypeElement owner;
  final Marks marks;
  final int position;
  private final List<Problem> problems;

  Subject(Round round, Element element, Marks marks, int position, List<Problem> problems) {
    this.round = round;
    this.element = element;
    this.owner =
        element instanceof TypeElement type
            ? type
            : (TypeElement) Objects.requireNonNull(element.getEnclosingElement());
    this.marks = marks;
    this.position = position;
    this.problems = problems;
  }

  boolean isClass() {
    return element instanceof TypeElement;
  }

  boolean isMethod() {
    return element.getKind() == ElementKind.METHOD;
  }

  ExecutableElement method() {
    return (ExecutableElement) element;
  }

  /** The entry's name. */
  String name() {
    return owner.getQualifiedName() + (isClass() ? "" : "." + element.getSimpleName());
  }

  /** The name for a message that already points at the line. */
  String label() {
    return element.getSimpleName() + (isMethod() ? "()" : "");
  }

  String kindCell() {
    if (isClass()) {
      return element.getKind() == ElementKind.ANNOTATION_TYPE
          ? TableFormat.DECLARATION
          : TableFormat.CLASS;
    }
    return (isMethod() ? TableFormat.METHOD : TableFormat.FIELD) + element.getSimpleName();
  }

  /** Whether a class is in several rows, which must then share one instance. */
  boolean isShared() {
    int rows =
        marks.all(AnnotationNames.SECTION).size()
            + (marks.has(AnnotationNames.INIT_CALL) ? 1 : 0)
            + (marks.has(AnnotationNames.EXPORT_SYMBOL) ? 1 : 0);
    return isClass() && rows > 1;
  }

  void error(Message message, Object... arguments) {
    errorAt(element, message, arguments);
  }

  void errorAt(Element place, Message message, Object... arguments) {
    problems.add(new Problem(place, message.format(arguments)));
  }

  /** Checks what every kind of entry must be, and gives whether reading on makes sense. */
  boolean checkShape() {
    if (element.getKind() == ElementKind.CONSTRUCTOR) {
      error(Message.WRONG_PLACE, "this macro", "the class");
      return false;
    }
    for (Element each = element;
        each != null && each.getKind() != ElementKind.PACKAGE;
        each = each.getEnclosingElement()) {
      if (each.getModifiers().contains(Modifier.PRIVATE)) {
        error(Message.PRIVATE, each.equals(element) ? label() : each.getSimpleName());
      }
    }
    return isClass() ? checkClass() : checkMember();
  }

  private boolean checkClass() {
    Set<Modifier> modifiers = element.getModifiers();
    boolean isRecord = element.getKind() == ElementKind.RECORD;
    if ((element.getKind() != ElementKind.CLASS && !isRecord)
        || modifiers.contains(Modifier.ABSTRACT)) {
      error(Message.NOT_CONCRETE, label());
      return false;
    }
    if (owner.getNestingKind().isNested() && !modifiers.contains(Modifier.STATIC) && !isRecord) {
      error(Message.INNER_CLASS, label());
    }
    return true;
  }

  private boolean checkMember() {
    Set<Modifier> modifiers = element.getModifiers();
    if (!isMethod() && marks.has(AnnotationNames.INIT_CALL)) {
      error(Message.WRONG_PLACE, "an @InitCall macro", "a class or a static method");
      return false;
    }
    if (!modifiers.contains(Modifier.STATIC)) {
      error(
          marks.has(AnnotationNames.EXIT_CALL) ? Message.EXIT_NOT_STATIC : Message.NOT_STATIC,
          label());
    } else if (!isMethod() && !modifiers.contains(Modifier.FINAL)) {
      error(Message.NOT_FINAL, label());
    }
    return true;
  }
}
