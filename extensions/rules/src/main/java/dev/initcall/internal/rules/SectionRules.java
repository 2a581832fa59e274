package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.MATCH;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.TypeUse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code @Section} and {@code @Match}. */
final class SectionRules {
  private SectionRules() {}

  static void read(Subject subject) {
    for (Placement placement : subject.placements()) {
      RowDraft row = placement.draft();
      if (placement.listsClass()) {
        row.attributes.flag(Cells.CLASS_LIST, true);
        boolean isPrivate =
            subject.owner.withEnclosing().stream().anyMatch(each -> each.is(Trait.PRIVATE));
        row.value = new Code.Literal(isPrivate);
      } else if (!ValueRules.addValue(row, placement.type)) {
        continue;
      }
      addTypes(row, placement.type);
      subject.annotations.all(MATCH).stream()
          .flatMap(match -> match.all("value", String.class).stream())
          .distinct()
          .forEach(key -> row.attributes.text(Cells.KEY, key));
      row.attributes.priority(placement.priority);
      row.attributes.flag(Cells.SERVICE, placement.isService);
      if (placement.isService) {
        checkService(subject, placement);
      }
      List<AnnotationUse> metadata = subject.rules.metadataOf(subject.declaration);
      subject.markUncertainUnless(metadata.stream().allMatch(AnnotationUse::isResolved));
      row.metadata = AnnotationCells.forTable(metadata);
      row.finish();
    }
  }

  /**
   * Records the value's types, so that the runtime can compare them with the type that a caller
   * asks for, without loading a class.
   */
  private static void addTypes(RowDraft row, @Nullable TypeUse declared) {
    if (declared != null) {
      row.attributes.className(Cells.TYPE, row.typeName(declared));
      return;
    }
    TypeUse own = row.subject.ownType().boxed();
    row.attributes.className(Cells.IS, row.typeName(own));
    Ancestry ancestry = row.subject.types.ancestry(own);
    row.subject.markUncertainUnless(ancestry.isComplete());
    for (String name : ancestry.names()) {
      if (!name.equals(own.name())) {
        row.attributes.className(Cells.IS, name);
      }
    }
  }

  private static void checkService(Subject subject, Placement placement) {
    String fix = null;
    if (!subject.isClass() || placement.type == null || placement.listsClass()) {
      fix = "annotate a class, and set type to the service's interface";
    } else if (!subject.owner.is(Trait.PUBLIC)) {
      fix = "make it public";
    } else if (subject.owner.members().stream()
        .noneMatch(
            each ->
                each.kind() == Kind.CONSTRUCTOR
                    && each.is(Trait.PUBLIC)
                    && each.signature().parameters().isEmpty())) {
      fix = "give it a public constructor without parameters";
    }
    if (fix != null) {
      subject.reportError(CompileMessage.NOT_SERVICE, subject.label(), fix);
    }
  }
}
