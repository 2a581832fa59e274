package dev.initcall.internal.rules;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration;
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
  final RowBuilder cells;
  final List<Code> code = new ArrayList<>();

  @Nullable List<AnnotationUse> metadata;

  private final SourceType owner;
  private final List<SourceType> types = new ArrayList<>();
  private boolean needsOwnPackage;

  RowDraft(Subject subject, String section) {
    this.subject = subject;
    owner = subject.types.sourceType(subject.owner);
    String kind =
        switch (subject.declaration.kind()) {
          case ANNOTATION -> Cells.DECLARATION;
          case FIELD -> Cells.FIELD;
          case METHOD -> Cells.METHOD;
          default -> Cells.CLASS;
        };
    String member = subject.isClass() ? "" : subject.declaration.simpleName();
    cells = new RowBuilder(section, owner.toString(), kind, member, subject.position);
    needsOwnPackage = owner.packageName().isEmpty() || !isPublicThroughout(subject.declaration);
    ConditionRules.addTo(cells, subject);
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

  /** Adds the code that calls a constructor, and the imports for its parameters. */
  void construct(MemberDeclaration constructor) {
    Signature signature = constructor.signature();
    SymbolRules.addImports(this, constructor, signature.parameters());
    checkAccess(constructor);
    code.add(new Code.Construct(spell(signature.parameters()), signature.descriptor()));
  }

  /** Adds the code that reads a static field. */
  void read(MemberDeclaration field) {
    SourceType holder = subject.types.sourceType(field.enclosing());
    String descriptor = subject.types.sourceType(field.signature().result()).erasure().descriptor();
    code.add(
        new Code.Read(holder, field.simpleName(), descriptor, String.valueOf(field.constant())));
  }

  /** Returns the code that calls a method with arguments of the given types. */
  Code.Call call(MemberDeclaration method, List<TypeUse> parameters, int firstArgument) {
    checkAccess(method);
    Code.Dispatch dispatch = Code.Dispatch.INSTANCE;
    if (method.is(Trait.STATIC)) {
      dispatch =
          subject.owner.isInterface() ? Code.Dispatch.STATIC_IN_INTERFACE : Code.Dispatch.STATIC;
    }
    return new Code.Call(
        method.simpleName(),
        spell(parameters),
        method.signature().descriptor(),
        dispatch,
        firstArgument);
  }

  /** Adds the finished row to the subject's {@link Reading}. */
  void finish() {
    Row row = cells.build();
    if (RowWithCode.attributeCells(row) > RowWithCode.MOST_CELLS) {
      subject.reportError(CompileMessage.TOO_LARGE, subject.label(), RowWithCode.MOST_CELLS);
    }
    if (row.isLeftOutOfBuild()) {
      // Without a reference from the table, a shrinker can drop the entry.
      code.clear();
      types.clear();
      metadata = null;
    }
    subject.reading.rows().add(new RowWithCode(row, owner, code, types, needsOwnPackage, metadata));
  }

  private void checkAccess(MemberDeclaration member) {
    if (!member.is(Trait.PUBLIC)) {
      needsOwnPackage = true;
      if (!TypeSystem.packageOf(member.enclosing().name()).equals(owner.packageName())) {
        subject.reportError(
            CompileMessage.HIDDEN_TYPE, "the inherited " + member.simpleName() + "()");
      }
    }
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
