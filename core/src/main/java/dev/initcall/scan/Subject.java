package dev.initcall.scan;

import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.ClassMemberInfo;
import io.github.classgraph.FieldInfo;
import io.github.classgraph.MethodInfo;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An annotated class or member that is being read, and where its faults go.
 *
 * @param member null if the class itself is the entry
 */
record Subject(
    Types types,
    ClassInfo type,
    @Nullable ClassMemberInfo member,
    Marks marks,
    int position,
    Set<Scan.Fault> faults) {

  String owner() {
    return Types.canonicalName(type);
  }

  String name() {
    return owner() + (member == null ? "" : "." + member.getName());
  }

  String kindCell() {
    if (member == null) {
      return type.isAnnotation() ? TableFormat.DECLARATION : TableFormat.CLASS;
    }
    return (member instanceof MethodInfo ? TableFormat.METHOD : TableFormat.FIELD)
        + member.getName();
  }

  /** The type of the class or field, or of the method's result. */
  String ownType() {
    if (member instanceof MethodInfo method) {
      return Types.resultOf(method);
    }
    return member instanceof FieldInfo field
        ? Types.runtimeName(field.getTypeDescriptor().toString())
        : type.getName();
  }

  /** Whether a class is in several rows, which must then share one instance. */
  boolean isShared() {
    int rows =
        marks.all(AnnotationNames.SECTION).size()
            + (marks.has(AnnotationNames.INIT_CALL) ? 1 : 0)
            + (marks.has(AnnotationNames.EXPORT_SYMBOL) ? 1 : 0);
    return member == null && rows > 1;
  }

  /** Takes the rest of a sentence about the entry. */
  void fault(String text) {
    faults.add(new Scan.Fault(owner(), name() + " (" + Types.origin(type) + ") " + text));
  }

  /** Checks what every kind of entry must be, and gives whether reading on makes sense. */
  boolean checkShape() {
    String problem = placeProblem();
    problem = problem != null ? problem : member == null ? classProblem() : memberProblem(member);
    if (problem != null) {
      fault(problem);
    }
    return problem == null;
  }

  private @Nullable String placeProblem() {
    for (ClassInfo each : Types.withOuterClasses(type)) {
      if (each.isAnonymousInnerClass()) {
        return "is in a local or anonymous class; move it to a top-level or static nested class";
      }
      if (each.isPrivate()) {
        return "is in a private class; remove 'private'";
      }
    }
    return null;
  }

  private @Nullable String classProblem() {
    if (type.isInterface() || type.isAbstract() || type.isEnum()) {
      return "cannot be constructed; annotate a concrete class or a static member";
    }
    return type.isInnerClass() && !type.isStatic() ? "is an inner class; make it static" : null;
  }

  private @Nullable String memberProblem(ClassMemberInfo annotated) {
    if (annotated.isPrivate()) {
      return "is private; remove 'private' (in Kotlin, add @JvmField to a property)";
    }
    if (!annotated.isStatic()) {
      return "is not static; make it static (in Kotlin, top-level or @JvmStatic)";
    }
    if (annotated instanceof FieldInfo && marks.has(AnnotationNames.INIT_CALL)) {
      return "is a field with an @InitCall macro; move that to a class or a static method";
    }
    if (annotated instanceof MethodInfo method
        && Imports.takesSymbols(method)
        && !marks.has(AnnotationNames.INIT_CALL)) {
      return "has a @Symbol parameter, but is no initcall; remove the annotation";
    }
    return annotated instanceof FieldInfo && !annotated.isFinal()
        ? "is not final; make it static final"
        : null;
  }
}
