package dev.initcall.scan;

import dev.initcall.rules.AnnotationNames;
import dev.initcall.table.Row;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.ClassMemberInfo;
import io.github.classgraph.MethodInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the entries of one class, and makes a table of them. */
final class ClassReader {
  private final ClassInfo type;
  private final Types types;
  private final List<RowBuilder> rows = new ArrayList<>();
  private final Set<Scan.Fault> faults = new LinkedHashSet<>();
  private final Set<String> names = new HashSet<>();
  private boolean understoodAll = true;

  ClassReader(ClassInfo type, Types types) {
    this.type = type;
    this.types = types;
  }

  List<Row> read() {
    read(null, Marks.on(type), 0);
    int position = 1;
    for (ClassMemberInfo member : members()) {
      if (read(member, Marks.of(member.getAnnotationInfo()), position)) {
        position++;
      }
    }
    return rows.isEmpty() || !faults.isEmpty()
        ? List.of()
        : Row.allOf(new ScannedTable(rows, types.loader), Types.origin(type), types.loader);
  }

  Set<Scan.Fault> faults() {
    return faults;
  }

  boolean understoodAll() {
    return understoodAll;
  }

  /** Gives whether the class or member is an entry. */
  private boolean read(@Nullable ClassMemberInfo member, Marks marks, int position) {
    understoodAll &= marks.isComplete();
    if (!marks.makesEntry() && !marks.has(AnnotationNames.MATCH)) {
      return false;
    }
    Subject subject = new Subject(types, type, member, marks, position, faults);
    if (member == null && type.isAnnotation()) {
      rows.addAll(ValueRows.declarations(subject));
      return false;
    }
    if (marks.has(AnnotationNames.MATCH) && !marks.has(AnnotationNames.SECTION)) {
      subject.fault("has @Match but no section; add a @Section");
    }
    if (!names.add(subject.name())) {
      subject.fault("is the name of two entries; rename one");
    }
    if (subject.checkShape()) {
      rows.addAll(InitcallRows.of(subject));
      rows.addAll(HandlerRows.of(subject));
      rows.addAll(ValueRows.sections(subject));
      rows.addAll(ValueRows.symbol(subject));
    }
    return true;
  }

  /** Fields and then methods, each as the class file has them, which is in source order. */
  private List<ClassMemberInfo> members() {
    List<ClassMemberInfo> members = new ArrayList<>(type.getDeclaredFieldInfo());
    for (MethodInfo method : type.getDeclaredMethodAndConstructorInfo()) {
      // Kotlin repeats the annotations of a @JvmStatic function on its companion object.
      boolean isKotlinTwin = !method.isStatic() && method.hasAnnotation("kotlin.jvm.JvmStatic");
      if (!method.isSynthetic() && !isKotlinTwin) {
        members.add(method);
      }
    }
    return members;
  }
}
