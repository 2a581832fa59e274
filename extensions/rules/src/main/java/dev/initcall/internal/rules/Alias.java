package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.ALIAS_FOR;
import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import dev.initcall.internal.model.Unresolved;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A member of a macro that has an {@code @AliasFor}, and the annotation and the member of it that
 * take its value.
 */
record Alias(MemberDeclaration member, String annotation, String attribute) {
  static Stream<Alias> on(MemberDeclaration member) {
    AnnotationUse aliasFor = member.annotation(ALIAS_FOR);
    if (aliasFor == null) {
      return Stream.empty();
    }
    TypeUse target = aliasFor.classLiteral("annotation");
    if (target == null || target.is(Unresolved.MARK)) {
      throw new Unresolved();
    }
    String attribute = aliasFor.text("attribute");
    return Stream.of(
        new Alias(member, target.name(), attribute.isEmpty() ? member.simpleName() : attribute));
  }

  boolean sets(String type, String name) {
    return annotation.equals(type) && attribute.equals(name);
  }

  /** Returns the target annotation, with only the value that one use of the macro hands to it. */
  AnnotationUse valueIn(AnnotationUse use) {
    Object value = use.values().getOrDefault(member.simpleName(), member.constant());
    // An empty name counts as left out, so that the section or symbol is named by its type.
    boolean isName = sets(SECTION, "value") || sets(EXPORT_SYMBOL, "value");
    boolean isLeftOut = isName && "".equals(value);
    return new AnnotationUse(
        annotation, value == null || isLeftOut ? Map.of() : Map.of(attribute, value));
  }
}
