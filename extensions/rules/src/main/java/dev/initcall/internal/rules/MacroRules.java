package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.ALIAS_FOR;
import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.OF_MACROS;
import static dev.initcall.internal.rules.OwnAnnotations.PREFIX;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks macros where they are declared and used, and gives a row for each section that one
 * declares.
 */
final class MacroRules {
  private static final List<String> INIT_CALL_MEMBERS =
      List.of("level", "sync", "critical", "parallel", "after", "before", "needs", "priority");

  private MacroRules() {}

  /** Reads an annotation type. */
  static void read(Subject subject) {
    Macros macros = subject.rules.macros;
    if (!macros.isMacro(subject.owner.name())) {
      return;
    }
    List<Alias> aliases = macros.aliasesOf(subject.owner.name());
    Set<String> carried = macros.allCarriedBy(subject.owner.name());
    if (hasSourceRetention(subject.owner)) {
      subject.reportError(CompileMessage.MACRO_RETENTION, subject.label());
    }
    AnnotationUse export = subject.owner.annotation(EXPORT_SYMBOL);
    if (export != null
        && export.values().containsKey("value")
        && aliases.stream().noneMatch(alias -> alias.sets(EXPORT_SYMBOL, "value"))) {
      subject.reportError(
          CompileMessage.WRONG_PLACE, "@ExportSymbol", "a class, a field or a method");
    }
    Set<String> targets = new HashSet<>();
    for (Alias alias : aliases) {
      boolean isFirst = targets.add(alias.annotation() + "." + alias.attribute());
      String problem = problemWith(subject, alias, carried, isFirst);
      if (problem != null) {
        subject.reportErrorAt(
            alias.member(), CompileMessage.ALIAS, alias.member().simpleName(), problem);
      }
    }
    for (MemberDeclaration member : subject.owner.members()) {
      if (member.kind() == Kind.METHOD && member.annotation(ALIAS_FOR) == null) {
        warnIfAliasIsMissing(subject, member, carried);
      }
    }
    Placement.allOf(subject, declaredSections(subject, aliases), List.of())
        .forEach(MacroRules::declare);
  }

  /** Reads an annotation type that is named in {@code -Ainitcall.index}. */
  static void readIndexed(Subject subject) {
    if (subject.owner.kind() != Kind.ANNOTATION || subject.owner.name().startsWith(PREFIX)) {
      subject.reportError(
          CompileMessage.INDEX,
          subject.name(),
          "is no annotation, or one of initcall's own; name another");
    } else if (hasSourceRetention(subject.owner)) {
      subject.reportError(
          CompileMessage.INDEX,
          subject.name(),
          "has SOURCE retention, so partial rebuilds would lose its classes; name another");
    } else {
      Placement.allOf(subject, List.of(), List.of(subject.owner.name()))
          .forEach(MacroRules::declare);
    }
  }

  /** Reports an {@code @AliasFor} outside a macro, and warns of macros that are not inherited. */
  static void checkUse(Subject subject) {
    if (subject.annotations.has(ALIAS_FOR) && subject.owner.kind() != Kind.ANNOTATION) {
      subject.reportError(CompileMessage.WRONG_PLACE, "@AliasFor", "a member of a macro");
    }
    for (Map.Entry<String, ClassDeclaration> ignored : subject.inherited.ignored.entrySet()) {
      // Losing a macro that makes entries matters only if the class is no entry without it. Losing
      // keys or conditions matters only if the class is an entry.
      boolean isEntry = subject.annotations.makesEntry();
      boolean matters = subject.rules.macros.makesEntry(ignored.getKey()) ? !isEntry : isEntry;
      if (matters) {
        subject.warnAt(
            subject.owner,
            subject.owner.is(Trait.LOCAL)
                ? CompileMessage.LOCAL_SUBCLASS
                : CompileMessage.NOT_INHERITED,
            simpleName(subject, ignored.getKey()),
            ignored.getValue().simpleName(),
            subject.label());
      }
    }
  }

  /**
   * Warns of a member that is no alias, but is named like a setting of an annotation that the macro
   * carries.
   */
  private static void warnIfAliasIsMissing(
      Subject subject, MemberDeclaration member, Set<String> carried) {
    String name = member.simpleName();
    if (carried.contains(INIT_CALL) && INIT_CALL_MEMBERS.contains(name)) {
      subject.warnAt(member, CompileMessage.MEMBER_IGNORED, name, subject.label(), "InitCall");
    } else if (carried.contains(SECTION) && name.equals("priority")) {
      subject.warnAt(member, CompileMessage.MEMBER_IGNORED, name, subject.label(), "Section");
    }
  }

  private static void declare(Placement placement) {
    RowDraft row = placement.draft();
    if (placement.type != null) {
      row.attributes.className(Cells.TYPE, row.typeName(placement.type));
    }
    row.finish();
  }

  /**
   * Returns the {@code @Section}s of a macro. Returns none if their name or type comes from an
   * alias without a default, since each use of the macro may then mean another section.
   */
  private static List<AnnotationUse> declaredSections(Subject subject, List<Alias> aliases) {
    if (aliases.stream()
        .filter(alias -> alias.sets(SECTION, "value") || alias.sets(SECTION, "type"))
        .anyMatch(alias -> alias.member().constant() == null)) {
      return List.of();
    }
    AnnotationUse withDefaults = new AnnotationUse(subject.owner.name(), Map.of());
    return subject.rules.macros.expand(withDefaults, List.of()).annotations().stream()
        .filter(each -> each.type().equals(SECTION))
        .filter(
            each ->
                each.values().containsKey("value")
                    || each.classLiteral("type") != null
                    || aliases.isEmpty())
        .toList();
  }

  /** Returns what is wrong with an alias and how to mend it, or null if nothing is wrong. */
  private static @Nullable String problemWith(
      Subject subject, Alias alias, Set<String> carried, boolean isFirst) {
    String target = "@" + simpleName(subject, alias.annotation());
    String attribute = target + "." + alias.attribute();
    boolean isCarriedMacro =
        subject.rules.macros.isMacro(alias.annotation()) && carried.contains(alias.annotation());
    if (!isCarriedMacro && !OF_MACROS.contains(alias.annotation())) {
      return target
          + " is neither one of initcall's annotations for entries nor a macro that this one carries; name one that is";
    }
    if (!isFirst) {
      return "another member is an alias for " + attribute + " already; keep one";
    }
    ClassDeclaration type = subject.types.find(alias.annotation());
    if (type == null) {
      return null;
    }
    for (MemberDeclaration member : type.members()) {
      if (member.kind() == Kind.METHOD && member.simpleName().equals(alias.attribute())) {
        TypeUse wanted = member.signature().result();
        TypeUse given = alias.member().signature().result();
        if (given.element().equals(wanted.element()) && given.dimensions() <= wanted.dimensions()) {
          return null;
        }
        return attribute
            + " takes "
            + subject.types.sourceType(wanted)
            + "; give this member that type";
      }
    }
    return target + " has no member " + alias.attribute() + "; name one in attribute";
  }

  private static String simpleName(Subject subject, String annotation) {
    return subject.types.sourceType(TypeUse.of(annotation)).simpleName();
  }

  private static boolean hasSourceRetention(ClassDeclaration annotation) {
    AnnotationUse retention = annotation.annotation("java.lang.annotation.Retention");
    return retention != null
        && retention.values().get("value") instanceof AnnotationUse.EnumConstant policy
        && policy.name().equals("SOURCE");
  }
}
