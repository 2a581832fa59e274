package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.MATCH;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.TypeUse;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads {@code @Section} and {@code @Match}. */
final class SectionRules {
  private SectionRules() {}

  static void read(Subject subject) {
    for (AnnotationUse section : onePerName(subject, subject.marks.all(SECTION))) {
      RowDraft row = new RowDraft(subject, section.text("value"));
      TypeUse declared = section.classLiteral("type");
      if (ValueRules.addValue(row, declared)) {
        addTypes(row, declared);
        keys(subject).forEach(row.cells::key);
        row.finish();
      }
    }
  }

  /** Two macros may name one section. Of their annotations, this keeps the one that has a type. */
  static Collection<AnnotationUse> onePerName(Subject subject, List<AnnotationUse> sections) {
    Map<String, AnnotationUse> byName = new TreeMap<>();
    for (AnnotationUse section : sections) {
      String name = section.text("value");
      TypeUse type = section.classLiteral("type");
      TypeUse earlier = byName.containsKey(name) ? byName.get(name).classLiteral("type") : null;
      if (name.isEmpty() || Sections.isBuiltIn(name)) {
        subject.refuse(CompileMessage.SECTION_NAME, name);
      } else if (earlier == null) {
        byName.put(name, section);
      } else if (type != null && !type.name().equals(earlier.name())) {
        subject.refuse(CompileMessage.SECTION_TWICE, subject.label(), name);
      }
    }
    return byName.values();
  }

  /** With these types the runtime can check how a section is read, and load no class for it. */
  private static void addTypes(RowDraft row, @Nullable TypeUse declared) {
    if (declared != null) {
      row.cells.type(row.typeName(declared));
      return;
    }
    TypeUse own = row.subject.ownType().boxed();
    row.cells.ownType(row.typeName(own));
    for (String name : row.subject.types.ancestry(own).names()) {
      if (!name.equals(own.name())) {
        row.cells.ownType(name);
      }
    }
  }

  private static Set<String> keys(Subject subject) {
    Set<String> keys = new LinkedHashSet<>();
    for (AnnotationUse match : subject.marks.all(MATCH)) {
      keys.addAll(match.all("value", String.class));
    }
    return keys;
  }
}
