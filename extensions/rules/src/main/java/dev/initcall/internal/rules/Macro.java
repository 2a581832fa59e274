package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.ALIAS_FOR;
import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import dev.initcall.internal.model.Unresolved;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An annotation type that may be a macro. It is one if it carries an annotation of initcall,
 * directly or through other annotations; {@link Macros#isMacro} tells.
 *
 * @param type null if the annotation's class is absent
 * @param carried the annotations that stand on it, with repeated ones out of their containers
 * @param aliases its members that have an {@code @AliasFor}
 */
record Macro(
    String name,
    @Nullable ClassDeclaration type,
    List<AnnotationUse> carried,
    List<Alias> aliases) {
  /** A member with an {@code @AliasFor}, and the annotation and member that take its value. */
  record Alias(MemberDeclaration member, String annotation, String attribute) {}

  static List<Alias> aliasesOf(ClassDeclaration type) {
    List<Alias> aliases = new ArrayList<>();
    for (MemberDeclaration member : type.members()) {
      AnnotationUse aliasFor = member.annotation(ALIAS_FOR);
      if (aliasFor != null) {
        TypeUse target = aliasFor.classLiteral("annotation");
        if (target == null || target.is(Unresolved.MARK)) {
          throw new Unresolved();
        }
        String attribute = aliasFor.text("attribute");
        aliases.add(
            new Alias(
                member, target.name(), attribute.isEmpty() ? member.simpleName() : attribute));
      }
    }
    return aliases;
  }

  /** Returns the values that a use of this macro hands on, by annotation and then by member. */
  Map<String, Map<String, Object>> valuesFrom(AnnotationUse use) {
    Map<String, Map<String, Object>> handed = new TreeMap<>();
    for (Alias alias : aliases) {
      Map<String, Object> values = handed.computeIfAbsent(alias.annotation, key -> new TreeMap<>());
      Object value = use.values().get(alias.member.simpleName());
      value = value != null ? value : alias.member.constant();
      // An empty name counts as left out, so that the section or symbol is named by its type.
      boolean isName =
          alias.attribute.equals("value")
              && (alias.annotation.equals(SECTION) || alias.annotation.equals(EXPORT_SYMBOL));
      if (value != null && !(isName && value.equals(""))) {
        values.put(alias.attribute, value);
      }
    }
    return handed;
  }
}
