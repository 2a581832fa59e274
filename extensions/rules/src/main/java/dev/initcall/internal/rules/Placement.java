package dev.initcall.internal.rules;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.TypeUse;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An entry's place in one section, from all the annotations that name that section. */
final class Placement {
  private static final TypeUse CLASS = TypeUse.of("java.lang.Class");

  /** The type that the entries must fit, or null if none is declared. */
  @Nullable TypeUse type;

  int priority;
  boolean isService;

  private final Subject subject;
  private final String name;

  /** The type after which the section is named, or null if it has a name of its own. */
  private @Nullable TypeUse namingType;

  /** Whether the section is the class list of an annotation in {@code -Ainitcall.index}. */
  private boolean isIndexed;

  private Placement(Subject subject, String name) {
    this.subject = subject;
    this.name = name;
  }

  /**
   * Returns the subject's placements, from the given {@code @Section}s and the names of indexed
   * annotations. Reports each {@code @Section} that gives no usable name.
   */
  static Collection<Placement> allOf(
      Subject subject, List<AnnotationUse> sections, Collection<String> indexed) {
    Map<String, Placement> byName = new TreeMap<>();
    for (AnnotationUse section : sections) {
      TypeUse type = section.classLiteral("type");
      boolean hasName = section.values().containsKey("value");
      TypeUse namingType = type == null || hasName ? null : type.boxed();
      String name = namingType == null ? section.text("value") : namingType.name();
      if (!hasName && (namingType == null || (subject.isClass() && namingType.is(CLASS.name())))) {
        subject.reportError(CompileMessage.SECTION_UNNAMED, subject.label());
      } else if (name.isEmpty() || Sections.isBuiltIn(name)) {
        subject.reportError(CompileMessage.SECTION_NAME, name);
      } else {
        Placement placement = byName.computeIfAbsent(name, key -> new Placement(subject, key));
        placement.add(namingType, type, section.number("priority", 0));
        placement.isService |= section.flag("service");
      }
    }
    for (String annotation : indexed) {
      Placement placement = byName.computeIfAbsent(annotation, key -> new Placement(subject, key));
      placement.add(TypeUse.of(annotation), CLASS, 0);
      placement.isIndexed = true;
    }
    return byName.values();
  }

  /**
   * Returns whether the section is a class list. For a field, {@code Class} is an ordinary type.
   */
  boolean listsClass() {
    return subject.isClass() && type != null && type.is(CLASS.name());
  }

  /** Starts a row in the section. */
  RowDraft draft() {
    RowDraft row = new RowDraft(subject, name);
    if (namingType != null) {
      row.typeName(namingType);
      row.isNamedByType = true;
    }
    row.attributes.flag(Cells.INDEXED, isIndexed);
    return row;
  }

  /**
   * Adds what one annotation says. It may give what the others leave out, but must not disagree.
   */
  private void add(@Nullable TypeUse naming, @Nullable TypeUse declared, int rank) {
    if (type != null && declared != null && !type.name().equals(declared.name())) {
      subject.reportError(CompileMessage.SECTION_TWICE, subject.label(), name, "types");
    }
    if (priority != 0 && rank != 0 && priority != rank) {
      subject.reportError(CompileMessage.SECTION_TWICE, subject.label(), name, "priorities");
    }
    namingType = namingType != null ? namingType : naming;
    type = type != null ? type : declared;
    priority = priority != 0 ? priority : rank;
  }
}
