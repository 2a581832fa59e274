package dev.initcall.scan;

import dev.initcall.internal.format.Sections;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import io.github.classgraph.FieldInfo;
import io.github.classgraph.MethodInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the rows that stand for a value: those of {@code @Section} and {@code @ExportSymbol}. */
final class ValueRows {
  private ValueRows() {}

  /** A row for each section that a macro declares. */
  static List<RowBuilder> declarations(Subject macro) {
    List<RowBuilder> rows = new ArrayList<>();
    declaredTypes(macro, Marks.directlyOn(macro.type()))
        .forEach(
            (section, declared) -> {
              RowBuilder row = new RowBuilder(macro, section);
              declared.ifPresent(type -> row.addType(TableFormat.TYPE, type));
              rows.add(row);
            });
    return rows;
  }

  static List<RowBuilder> sections(Subject subject) {
    List<RowBuilder> rows = new ArrayList<>();
    declaredTypes(subject, subject.marks())
        .forEach((section, declared) -> rows.add(sectionRow(subject, section, declared)));
    return rows;
  }

  static List<RowBuilder> symbol(Subject subject) {
    return subject
        .marks()
        .first(AnnotationNames.EXPORT_SYMBOL)
        .map(mark -> symbolRow(subject, mark))
        .stream()
        .toList();
  }

  private static RowBuilder sectionRow(Subject subject, String section, Optional<String> declared) {
    RowBuilder row = new RowBuilder(subject, section);
    addValue(row, declared);
    if (declared.isPresent()) {
      row.addType(TableFormat.TYPE, declared.get());
    } else {
      String own = Types.boxed(subject.ownType());
      row.addType(TableFormat.IS, own);
      subject.types().ancestry(own).stream()
          .filter(name -> !name.equals(own))
          .forEach(name -> row.addType(TableFormat.IS, name));
    }
    subject.marks().all(AnnotationNames.MATCH).stream()
        .flatMap(match -> match.texts("value").stream())
        .distinct()
        .forEach(key -> row.add(TableFormat.KEY + key));
    return row;
  }

  private static RowBuilder symbolRow(Subject subject, Mark mark) {
    if (mark.text("value").isEmpty()) {
      subject.fault("exports a symbol without a name; give it one");
    }
    boolean produced = subject.marks().has(AnnotationNames.INIT_CALL);
    String namespace = mark.text("namespace");
    RowBuilder row =
        new RowBuilder(subject, TableFormat.SYMBOL_SECTION)
            .add(TableFormat.NAME + mark.text("value"))
            .addIf(mark.flag("weak"), TableFormat.WEAK)
            .addIf(!namespace.isEmpty(), TableFormat.NAMESPACE + namespace)
            .addIf(produced, TableFormat.PRODUCED);
    Optional<String> declared = mark.type("type");
    if (!produced) {
      addValue(row, declared);
    } else if (List.of("void", "int").contains(subject.ownType())) {
      subject.fault(
          "exports its result, but void is none and an int is an error code; return an object");
    } else {
      checkFit(subject, declared);
    }
    String type = declared.orElse(subject.ownType());
    row.addType(TableFormat.TYPE, type).addVersions(type);
    return row;
  }

  private static void addValue(RowBuilder row, Optional<String> declared) {
    Subject subject = row.subject;
    if (subject.member() instanceof MethodInfo method) {
      addFunction(row, method, declared);
      return;
    }
    checkFit(subject, declared);
    if (subject.member() instanceof FieldInfo field) {
      row.value = Code.read(field);
      return;
    }
    Optional<MethodInfo> plain =
        Constructors.choose(subject).filter(each -> each.getParameterInfo().length == 0);
    row.addIf(subject.isShared(), TableFormat.SHARED).addIf(plain.isEmpty(), TableFormat.INJECTED);
    row.value = plain.map(Code::construct).orElse(null);
  }

  private static void addFunction(RowBuilder row, MethodInfo method, Optional<String> declared) {
    Optional<Class<?>> type = declared.flatMap(row.subject.types()::load);
    int arity = method.getParameterInfo().length;
    if (declared.isEmpty()
        || (type.isPresent() && !FunctionAdapter.canImplement(type.get(), arity))) {
      row.subject.fault("needs a functional interface that it fits; set type to one");
    } else {
      row.value = Code.function(method, declared.get());
    }
  }

  private static void checkFit(Subject subject, Optional<String> declared) {
    if (declared.isPresent() && !subject.types().fits(subject.ownType(), declared.get())) {
      subject.fault("is no " + declared.get() + "; make it one, or change type");
    }
  }

  /** The declared type of each section; two macros may well name the same one. */
  private static Map<String, Optional<String>> declaredTypes(Subject subject, Marks marks) {
    Map<String, Optional<String>> sections = new LinkedHashMap<>();
    for (Mark mark : marks.all(AnnotationNames.SECTION)) {
      String name = mark.text("value");
      Optional<String> type = mark.type("type");
      Optional<String> earlier = sections.getOrDefault(name, Optional.empty());
      if (name.isEmpty() || Sections.isBuiltIn(name)) {
        subject.fault(
            "is in the section \"" + name + "\", which is empty or built in; choose another name");
      } else if (earlier.isEmpty()) {
        sections.put(name, type);
      } else if (type.isPresent() && !type.equals(earlier)) {
        subject.fault("is put into the section \"" + name + "\" with two types; keep one");
      }
    }
    return sections;
  }
}
