package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;

import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.Signature;
import dev.initcall.internal.model.TypeUse;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fits a static method to a functional interface, as a method reference would be, but erased. */
final class FunctionRules {
  /** An interface may repeat these methods and still be functional. */
  private static final Set<String> OF_OBJECT =
      Set.of("hashCode()I", "toString()Ljava/lang/String;", "equals(Ljava/lang/Object;)Z");

  private final TypeSystem types;
  private final Signature target;
  private final ClassDeclaration type;
  private final MemberDeclaration abstractMethod;
  private final Signature wanted;

  private FunctionRules(Subject subject, ClassDeclaration type, Ancestry.Method implemented) {
    this.type = type;
    types = subject.types;
    target = subject.member().signature();
    abstractMethod = implemented.declaration();
    wanted = implemented.signature();
  }

  /**
   * Adds the code that turns the method into the declared interface. Reports an error and returns
   * false if no type is declared, or if that type is no functional interface.
   */
  static boolean addFunction(RowDraft row, @Nullable TypeUse declared) {
    Subject subject = row.subject;
    if (declared != null) {
      ClassDeclaration type = subject.types.classOf(declared);
      Ancestry ancestry = subject.types.ancestry(declared);
      if (!ancestry.isComplete()) {
        subject.markUncertainUnless(false);
        return true;
      }
      List<Ancestry.Method> methods =
          ancestry.methods(
              each -> !OF_OBJECT.contains(each.simpleName() + each.signature().descriptor()));
      methods.removeIf(each -> !each.declaration().is(Trait.ABSTRACT));
      if (type != null
          && type.kind() == Kind.INTERFACE
          && !type.is(Trait.SEALED)
          && methods.size() == 1) {
        new FunctionRules(subject, type, methods.get(0)).addTo(row);
        return true;
      }
    }
    subject.reportError(CompileMessage.NOT_FUNCTIONAL, subject.label());
    return false;
  }

  private void addTo(RowDraft row) {
    MemberDeclaration method = row.subject.member();
    List<Integer> bound = boundPositions(row.subject);
    bound.forEach(
        position ->
            SymbolRules.addImport(row, method, position, target.parameters().get(position)));
    Code.Implement code =
        new Code.Implement(
            row.spell(TypeUse.of(type.name())),
            abstractMethod.simpleName(),
            row.spell(wanted.parameters()),
            abstractMethod.is(Trait.VARARGS),
            row.spell(wanted.result()),
            row.spell(wanted.thrown()),
            row.use(method, target),
            bound);
    if (!parametersFit(bound)
        || !resultFits()
        || !target.thrown().stream().allMatch(this::mayThrow)) {
      String parameters =
          code.parameters().stream().map(SourceType::toString).collect(Collectors.joining(", "));
      String described =
          code.result() + " " + type.simpleName() + "." + code.method() + "(" + parameters + ")";
      row.subject.reportError(CompileMessage.METHOD_MISFIT, row.subject.label(), described);
    }
    row.value = code;
  }

  /**
   * Returns the parameters that the kernel fills: the symbols, and a {@code Kernel} unless the
   * interface passes it. If the method is also an initcall and fits the interface as it is, there
   * are none.
   */
  private List<Integer> boundPositions(Subject subject) {
    if (subject.annotations.has(INIT_CALL) && parametersFit(List.of())) {
      return List.of();
    }
    List<Integer> symbols = SymbolRules.symbolPositions(subject.member());
    return parametersFit(symbols) ? symbols : SymbolRules.suppliedPositions(subject.member());
  }

  private boolean parametersFit(List<Integer> bound) {
    List<TypeUse> free =
        IntStream.range(0, target.parameters().size())
            .filter(i -> !bound.contains(i))
            .mapToObj(target.parameters()::get)
            .toList();
    if (wanted.parameters().size() != free.size()) {
      return false;
    }
    for (int i = 0; i < free.size(); i++) {
      TypeUse given = wanted.parameters().get(i);
      TypeUse taken = free.get(i);
      TypeUse declared = abstractMethod.signature().parameters().get(i);
      // A class literal such as Consumer.class has no type arguments. So where the interface takes
      // a type variable, the method may take any type within the bound of that variable.
      boolean isTypeVariable =
          !type.typeVariables().isEmpty()
              && !declared.variable().isEmpty()
              && declared.dimensions() == 0;
      if (!types.isAssignable(given, taken) && !(isTypeVariable && types.fits(taken, given))) {
        return false;
      }
    }
    return true;
  }

  private boolean resultFits() {
    return wanted.result().is("void")
        || (!target.result().is("void") && types.isAssignable(target.result(), wanted.result()));
  }

  private boolean mayThrow(TypeUse exception) {
    return types.fits(exception, TypeUse.of(RuntimeException.class.getName()))
        || types.fits(exception, TypeUse.of(Error.class.getName()))
        || wanted.thrown().stream().anyMatch(allowed -> types.fits(exception, allowed));
  }
}
