package dev.initcall.internal.rules;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.Signature;
import dev.initcall.internal.model.TypeUse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row that is being built. It notes whether the row's code names anything that is not public,
 * since the row must then go into a table in the package of the entry's class.
 */
final class RowDraft {
  final Subject subject;
  final CellList attributes = new CellList();
  final CellList parameters = new CellList();

  /** Whether the section's name is that of a class. */
  boolean isNamedByType;

  @Nullable Code value;
  Code.@Nullable Use call;
  @Nullable List<String> metadata;

  private final String section;
  private final SourceType owner;
  private final List<SourceType> types = new ArrayList<>();
  private boolean needsOwnPackage;

  RowDraft(Subject subject, String section) {
    this.subject = subject;
    this.section = section;
    owner = subject.types.sourceType(subject.owner);
    needsOwnPackage = owner.packageName().isEmpty() || !isPublicThroughout(subject.declaration);
    attributes.cells.addAll(ConditionRules.cellsOf(subject));
  }

  /** Returns the name of a type, boxed, and makes the table hold a class literal for that name. */
  String typeName(TypeUse type) {
    types.add(spell(type.boxed()));
    return type.boxed().name();
  }

  /**
   * Returns a type for the table's source to name. Notes if that takes package access, and reports
   * an error if the table cannot name the type at all.
   */
  SourceType spell(TypeUse type) {
    SourceType spelt = subject.types.sourceType(type);
    ClassDeclaration element = subject.types.classOf(TypeUse.of(type.element()));
    if (element != null && !isPublicThroughout(element)) {
      needsOwnPackage = true;
      if (!spelt.packageName().equals(owner.packageName()) || isHidden(element)) {
        subject.reportError(CompileMessage.HIDDEN_TYPE, spelt);
      }
    }
    return spelt;
  }

  List<SourceType> spell(List<TypeUse> all) {
    return all.stream().map(this::spell).toList();
  }

  /** Returns the code that uses a member, and adds an import for each of its parameters. */
  Code.Use supply(MemberDeclaration member, Signature signature) {
    for (int i = 0; i < signature.parameters().size(); i++) {
      SymbolRules.addImport(this, member, i, signature.parameters().get(i));
    }
    return use(member, signature);
  }

  /** Returns the code that uses a member, which has the given types in the entry's class. */
  Code.Use use(MemberDeclaration member, Signature signature) {
    if (member.kind() == Kind.FIELD) {
      // The table's name depends on the field's type. This throws until that has been generated.
      subject.types.sourceType(signature.result());
    }
    SourceType declarer = subject.types.sourceType(member.enclosing());
    if (!member.is(Trait.PUBLIC)) {
      needsOwnPackage = true;
      if (!declarer.packageName().equals(owner.packageName())) {
        subject.reportError(
            CompileMessage.HIDDEN_TYPE, "the inherited " + member.simpleName() + "()");
      }
    }
    return new Code.Use(
        accessTo(member),
        // The instance of a Kotlin companion object is a field of the outer class.
        member.kind() == Kind.FIELD ? declarer : owner,
        member.simpleName(),
        spell(signature.parameters()),
        member.signature().descriptor(),
        member.constant());
  }

  /** Adds the finished row to the subject's {@link Reading}. */
  void finish() {
    List<String> cells = new ArrayList<>(fixedCells());
    cells.addAll(attributes.cells);
    cells.addAll(parameters.cells);
    if (cells.size() - Cells.FIRST_ATTRIBUTE > RowWithCode.MOST_CELLS) {
      subject.reportError(CompileMessage.TOO_LARGE, subject.label(), RowWithCode.MOST_CELLS);
    }
    Row row = Row.decode(new String[][] {cells.toArray(new String[0])}).get(0);
    // An entry that is left out gets no reference from the table, so that a shrinker can drop it.
    RowWithCode finished =
        row.isLeftOutOfBuild()
            ? new RowWithCode(row, owner, null, null, List.of(), needsOwnPackage, null)
            : new RowWithCode(row, owner, value, call, types, needsOwnPackage, metadata);
    subject.reading.rows().add(finished);
  }

  /** Returns the section, the class, the sort key and the kind. */
  private List<String> fixedCells() {
    String digits = Integer.toString(subject.position);
    String zeros =
        Cells.POSITION_OF_CLASS.substring(0, Cells.POSITION_OF_CLASS.length() - digits.length());
    String kind =
        switch (subject.declaration.kind()) {
          case ANNOTATION -> Cells.DECLARATION;
          case FIELD -> Cells.FIELD + " " + subject.declaration.simpleName();
          case METHOD -> Cells.METHOD + " " + subject.declaration.simpleName();
          default -> Cells.CLASS;
        };
    return List.of(
        isNamedByType ? section : ":" + section,
        owner.toString(),
        ":" + owner + zeros + digits,
        kind);
  }

  private Code.Access accessTo(MemberDeclaration member) {
    if (member.kind() != Kind.METHOD) {
      return member.kind() == Kind.FIELD ? Code.Access.FIELD : Code.Access.CONSTRUCTOR;
    } else if (!member.is(Trait.STATIC)) {
      return Code.Access.INSTANCE;
    }
    return subject.owner.isInterface() ? Code.Access.STATIC_IN_INTERFACE : Code.Access.STATIC;
  }

  private static boolean isPublicThroughout(@Nullable Declaration declaration) {
    return declaration == null
        || (declaration.is(Trait.PUBLIC) && isPublicThroughout(declaration.enclosing()));
  }

  /**
   * Returns whether a class or one around it is private. For the entry's own class, that has been
   * reported already.
   */
  private boolean isHidden(@Nullable ClassDeclaration type) {
    return type != null
        && !type.name().equals(subject.owner.name())
        && (type.is(Trait.PRIVATE) || isHidden(type.enclosing()));
  }
}
