package dev.initcall.processor.read;

import dev.initcall.internal.format.Sections;
import dev.initcall.processor.model.Row;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.type.TypeMirror;

/** Reads {@code @Section} and {@code @Match}, on entries and on macros. */
final class SectionReader {
  private SectionReader() {}

  static List<Row> read(Subject subject) {
    List<Row> rows = new ArrayList<>();
    for (Map.Entry<String, Optional<TypeMirror>> section :
        sections(subject, subject.marks).entrySet()) {
      RowBuilder row = new RowBuilder(subject, section.getKey());
      Optional<TypeMirror> declared = section.getValue();
      if (!ValueReader.add(row, declared)) {
        continue;
      }
      if (declared.isPresent()) {
        row.addType(TableFormat.TYPE, declared.get());
      } else {
        addOwnTypes(row);
      }
      for (String key : keys(subject)) {
        row.add(TableFormat.KEY + key);
      }
      rows.add(row.build());
    }
    return rows;
  }

  /** Checks a macro, and gives a row for each section that it declares. */
  static List<Row> readMacro(Subject macro) {
    Retention retention = macro.element.getAnnotation(Retention.class);
    if (retention != null && retention.value() == RetentionPolicy.SOURCE) {
      macro.error(Message.MACRO_RETENTION, macro.label());
    }
    Marks direct = Marks.directlyOn(macro.element);
    if (direct.has(AnnotationNames.EXPORT_SYMBOL)) {
      macro.error(Message.WRONG_PLACE, "@ExportSymbol", "a class, a field or a method");
    }
    List<Row> rows = new ArrayList<>();
    for (Map.Entry<String, Optional<TypeMirror>> section : sections(macro, direct).entrySet()) {
      RowBuilder row = new RowBuilder(macro, section.getKey());
      section.getValue().ifPresent(type -> row.addType(TableFormat.TYPE, type));
      rows.add(row.build());
    }
    return rows;
  }

  /** The declared type of each section; two macros may well name the same one. */
  private static Map<String, Optional<TypeMirror>> sections(Subject subject, Marks marks) {
    Map<String, Optional<TypeMirror>> sections = new LinkedHashMap<>();
    TypeRules rules = subject.round.typeRules;
    for (Mark mark : marks.all(AnnotationNames.SECTION)) {
      String name = mark.text("value");
      Optional<TypeMirror> type = mark.type("type");
      Optional<TypeMirror> earlier = sections.getOrDefault(name, Optional.empty());
      if (name.isEmpty() || Sections.isBuiltIn(name)) {
        subject.error(Message.SECTION_NAME, name);
      } else if (earlier.isEmpty()) {
        sections.put(name, type);
      } else if (type.isPresent() && !rules.ref(type.get()).equals(rules.ref(earlier.get()))) {
        subject.error(Message.SECTION_TWICE, subject.label(), name);
      }
    }
    return sections;
  }

  /** With these the runtime can check the type that a section is read as, loading nothing. */
  private static void addOwnTypes(RowBuilder row) {
    TypeRules rules = row.subject.round.typeRules;
    TypeMirror own = rules.boxed(ValueReader.ownType(row.subject));
    row.addType(TableFormat.IS, own);
    String ownName = rules.ref(own).runtimeName();
    for (String name : rules.ancestry(own).keySet()) {
      if (!name.equals(ownName)) {
        row.add(TableFormat.IS).add(name);
      }
    }
  }

  private static Set<String> keys(Subject subject) {
    Set<String> keys = new LinkedHashSet<>();
    for (Mark match : subject.marks.all(AnnotationNames.MATCH)) {
      keys.addAll(match.texts("value"));
    }
    return keys;
  }
}
