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

/**
 * An entry's place in one section, from all the annotations that name that section.
 *
 * @param name the section's name, which is that of a class if {@code namingType} is not null
 * @param namingType the type after which the section is named, or null if it has a name of its own
 * @param type the type that the entries must fit, or null if none is declared
 * @param isIndexed whether the section lists the classes that have an annotation which is named in
 *     {@code -Ainitcall.index}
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
        placement.mergeInto(byName, subject);
      }
    }
    for (AnnotationUse annotation : indexed) {
      indexedBy(annotation.type()).mergeInto(byName, subject);
    }
    return byName.values();
  }

  static Placement indexedBy(String annotation) {
    return new Placement(annotation, TypeUse.of(annotation), CLASS, 0, false, true);
  }

  /**
   * Returns whether the section is a class list for this entry. For a field, {@code Class} is an
   * ordinary type.
   */
  boolean listsClassOf(Subject subject) {
    return subject.isClass() && type != null && type.is(CLASS.name());
  }

  /** Starts a row in the section, with the section's type if it has one. */
  RowDraft draft(Subject subject) {
    RowDraft row = new RowDraft(subject, name);
    if (namingType != null) {
      row.typeName(namingType);
      row.isNamedByType = true;
    }
    row.attributes.flag(Cells.INDEXED, isIndexed);
    return row;
  }

  /** Reports an error and returns null if the annotation gives no usable name. */
  private static @Nullable Placement of(Subject subject, AnnotationUse section) {
    String name = section.text("value");
    TypeUse type = section.classLiteral("type");
    boolean hasName = section.values().containsKey("value");
    TypeUse namingType = type == null || hasName ? null : type.boxed();
    if (!hasName && (namingType == null || (subject.isClass() && namingType.is(CLASS.name())))) {
      subject.reportError(CompileMessage.SECTION_UNNAMED, subject.label());
      return null;
    }
    if (hasName && (name.isEmpty() || Sections.isBuiltIn(name))) {
      subject.reportError(CompileMessage.SECTION_NAME, name);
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

  /**
   * Adds this placement, combined with any earlier one in the same section. Each may give what the
   * other leaves out, and it is an error if they disagree.
   */
  private void mergeInto(Map<String, Placement> byName, Subject subject) {
    Placement other = byName.getOrDefault(name, this);
    if (type != null && other.type != null && !type.name().equals(other.type.name())) {
      subject.reportError(CompileMessage.SECTION_TWICE, subject.label(), name, "types");
    }
    if (priority != 0 && other.priority != 0 && priority != other.priority) {
      subject.reportError(CompileMessage.SECTION_TWICE, subject.label(), name, "priorities");
    }
    byName.put(
        name,
        new Placement(
            name,
            namingType != null ? namingType : other.namingType,
            other.type != null ? other.type : type,
            other.priority != 0 ? other.priority : priority,
            isService || other.isService,
            isIndexed || other.isIndexed));
  }
}
