package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.MemberDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the constructor that all rows of a class use, and the method that starts an initcall. */
final class ClassRules {
  private ClassRules() {}

  /** Adds the code that constructs an {@code @InitCall} class and calls its method. */
  static void addInitcall(RowDraft row) {
    Subject subject = row.subject;
    MemberDeclaration constructor = addKotlinObject(row) ? null : constructor(subject);
    if (constructor != null) {
      row.value = row.supply(constructor, constructor.signature());
    }
    Ancestry ancestry = subject.types.ancestry(subject.ownType());
    subject.markUncertainUnless(ancestry.isComplete());
    List<Ancestry.Method> methods = startMethods(ancestry);
    if (!methods.isEmpty()) {
      Ancestry.Method start = choose(subject, methods);
      if (start != null) {
        HandlerRules.checkResult(subject, start.declaration());
        row.call = row.supply(start.declaration(), start.signature());
      }
    } else if (!row.parameters.cells.isEmpty()
        || subject.annotations.has(EXPORT_SYMBOL)
        || ancestry.names().contains(AutoCloseable.class.getName())) {
      row.attributes.flag(Cells.NO_INIT, true);

    } else if (ancestry.isComplete()) {
      subject.reportError(CompileMessage.NOTHING_TO_CALL, subject.label());
    }
  }

  /** Adds the code that constructs the class as the value of a section or symbol. */
  static void addInstance(RowDraft row) {
    row.attributes.flag(Cells.SHARED, row.subject.sharesInstance());
    if (addKotlinObject(row)) {
      return;
    }
    MemberDeclaration constructor = constructor(row.subject);
    // If the constructor of an initcall takes parameters, only the initcall's own row may call it.
    if (constructor != null
        && (constructor.signature().parameters().isEmpty()
            || !row.subject.annotations.has(INIT_CALL))) {
      row.value = row.supply(constructor, constructor.signature());
    } else {
      row.attributes.flag(Cells.INJECTED, true);
    }
  }

  /**
   * Adds the code that reads the instance of a Kotlin object, or returns false for any other class.
   * Kotlin keeps it in {@code INSTANCE}, or for a companion in a field of the outer class.
   */
  private static boolean addKotlinObject(RowDraft row) {
    ClassDeclaration type = row.subject.owner;
    if (type.annotation("kotlin.Metadata") == null
        || type.members().stream()
            .anyMatch(each -> each.kind() == Kind.CONSTRUCTOR && !each.is(Trait.PRIVATE))) {
      return false;
    }
    Optional<MemberDeclaration> instance =
        Stream.concat(fields(type, "INSTANCE"), fields(type.enclosing(), type.simpleName()))
            .filter(field -> field.is(Trait.STATIC) && field.is(Trait.PUBLIC))
            .filter(field -> field.signature().result().is(type.name()))
            .findFirst();
    instance.ifPresent(field -> row.value = row.use(field, field.signature()));
    row.attributes.flag(Cells.OBJECT, instance.isPresent());
    return instance.isPresent();
  }

  private static Stream<MemberDeclaration> fields(@Nullable ClassDeclaration type, String name) {
    return Stream.ofNullable(type)
        .flatMap(each -> each.members().stream())
        .filter(each -> each.kind() == Kind.FIELD && each.simpleName().equals(name));
  }

  /**
   * Returns the constructor to call, or null if there is none. An initcall prefers the one that
   * takes symbols, and any other class the one without parameters.
   */
  private static @Nullable MemberDeclaration constructor(Subject subject) {
    MemberDeclaration plain = null;
    List<MemberDeclaration> injected = new ArrayList<>();
    for (MemberDeclaration each : subject.owner.members()) {
      if (each.kind() != Kind.CONSTRUCTOR || each.is(Trait.PRIVATE)) {
        continue;
      }
      if (each.signature().parameters().isEmpty()) {
        plain = each;
      } else if (SymbolRules.canSupply(each)) {
        injected.add(each);
      }
    }
    if (plain != null && !subject.annotations.has(INIT_CALL)) {
      return plain;
    }
    if (injected.size() > 1) {
      subject.reportError(CompileMessage.AMBIGUOUS, subject.label(), "constructor with symbols");
      return null;
    }
    // A private class has a private default constructor, and has been reported already.
    if (injected.isEmpty() && plain == null && !subject.owner.is(Trait.PRIVATE)) {
      subject.reportError(CompileMessage.NO_CONSTRUCTOR, subject.label());
    }
    return injected.isEmpty() ? plain : injected.get(0);
  }

  /** Returns the class's {@code init} methods, else the {@code run} of a {@code Runnable}. */
  private static List<Ancestry.Method> startMethods(Ancestry ancestry) {
    List<Ancestry.Method> inits = ancestry.methods(each -> each.simpleName().equals("init"));
    return inits.isEmpty()
        ? ancestry.methods(each -> each.enclosing().name().equals(Runnable.class.getName()))
        : inits;
  }

  /** Returns the method to call, or reports an error and returns null if there are several. */
  private static Ancestry.@Nullable Method choose(Subject subject, List<Ancestry.Method> inits) {
    List<Ancestry.Method> callable = new ArrayList<>(inits);
    callable.removeIf(
        each -> each.declaration().is(Trait.PRIVATE) || !SymbolRules.canSupply(each.declaration()));
    if (callable.size() > 1) {
      subject.reportError(CompileMessage.AMBIGUOUS, subject.label(), "init method");
      return null;
    }
    // If none can be called, the first is chosen, so that its checks report the reason.
    Ancestry.Method chosen = callable.isEmpty() ? inits.get(0) : callable.get(0);
    MemberDeclaration init = chosen.declaration();
    if (init.is(Trait.PRIVATE)) {
      subject.reportErrorAt(init, CompileMessage.PRIVATE, "init()");
    } else if (init.is(Trait.STATIC) && subject.rules.annotationsOn(init).has(INIT_CALL)) {
      subject.reportError(CompileMessage.CALLED_TWICE, "init()");
    }
    return chosen;
  }
}
