package dev.initcall.internal.rules;

import dev.initcall.internal.format.RowBuilder;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.TypeUse;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An entry's place in one section, from all the annotations that name that section.
 *
 * @param name the section's name, which is that of a class if {@code namingType} is not null
 */
record Placement(
    String name,
    @Nullable TypeUse namingType,
    @Nullable TypeUse type,
    int priority,
    boolean isService,
    boolean isIndexed) {
  private static final TypeUse CLASS = TypeUse.of("java.lang.Class");

  /**
   * Returns the subject's placements, from the given {@code @Section}s and its indexed annotations.
   */
  static Collection<Placement> allOf(
      Subject subject, List<AnnotationUse> sections, List<AnnotationUse> indexed) {
    Map<String, Placement> byName = new TreeMap<>();
    for (AnnotationUse section : sections) {
      Placement placement = of(subject, section);
      if (placement != null) {
        byName.merge(placement.name, placement, (one, other) -> one.merge(other, subject));
      }
    }
    for (AnnotationUse annotation : indexed) {
      byName.merge(
          annotation.type(),
          indexedBy(annotation.type()),
          (one, other) -> one.merge(other, subject));
    }
    return byName.values();
  }

  static Placement indexedBy(String annotation) {
    return new Placement(annotation, TypeUse.of(annotation), CLASS, 0, false, true);
  }

  /**
   * Returns whether the entry's value is its {@code Class}. A field may hold a class in any
   * section.
   */
  boolean listsClassOf(Subject subject) {
    return subject.isClass() && type != null && type.is(CLASS.name());
  }

  /** Starts a row in the section, with the section's type if it has one. */
  RowDraft draft(Subject subject) {
    RowDraft row = new RowDraft(subject, name);
    if (namingType != null) {
      row.typeName(namingType);
      row.cells.sectionIsNamedByType();
    }
    row.cells.flag(RowBuilder.Flag.INDEXED, isIndexed);
    return row;
  }

  private static @Nullable Placement of(Subject subject, AnnotationUse section) {
    String name = section.text("value");
    TypeUse type = section.classLiteral("type");
    TypeUse namingType =
        type == null || section.values().containsKey("value") ? null : type.boxed();
    if (namingType != null
        ? subject.isClass() && namingType.is(CLASS.name())
        : !section.values().containsKey("value")) {
      subject.refuse(CompileMessage.SECTION_UNNAMED, subject.label());
      return null;
    }
    if (namingType == null && (name.isEmpty() || Sections.isBuiltIn(name))) {
      subject.refuse(CompileMessage.SECTION_NAME, name);
      return null;
    }
    return new Placement(
        namingType != null ? namingType.name() : name,
        namingType,
        type,
        section.number("priority", 0),
        section.flag("service"),
        false);
  }

  /** What one annotation leaves out, the other may give. They must not disagree. */
  private Placement merge(Placement other, Subject subject) {
    if (type != null && other.type != null && !type.name().equals(other.type.name())) {
      subject.refuse(CompileMessage.SECTION_TWICE, subject.label(), name, "types");
    }
    if (priority != 0 && other.priority != 0 && priority != other.priority) {
      subject.refuse(CompileMessage.SECTION_TWICE, subject.label(), name, "priorities");
    }
    return new Placement(
        name,
        namingType != null ? namingType : other.namingType,
        type != null ? type : other.type,
        priority != 0 ? priority : other.priority,
        isService || other.isService,
        isIndexed || other.isIndexed);
  }
}
