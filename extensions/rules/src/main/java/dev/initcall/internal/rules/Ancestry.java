package dev.initcall.internal.rules;

import dev.initcall.internal.format.MethodVersion;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.Signature;
import dev.initcall.internal.model.TypeUse;
import dev.initcall.internal.model.Unresolved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** A class with all its supertypes except {@code Object}, and the methods that it has from them. */
final class Ancestry {
  /**
   * A method that the class declares or inherits.
   *
   * @param signature its types as generated code sees them, which names the class without type
   *     arguments
   */
  record Method(MemberDeclaration declaration, Signature signature) {}

  /** A supertype. It is raw if it, or a type on the way to it, lacks its type arguments. */
  private record Ancestor(ClassDeclaration type, Map<String, TypeUse> bindings, boolean isRaw) {}

  private final TypeSystem types;
  private final String name;
  private final SortedSet<String> names = new TreeSet<>();
  private final SortedMap<String, Ancestor> present = new TreeMap<>();

  /** An array or a primitive has an empty ancestry. */
  Ancestry(TypeUse type, TypeSystem types) {
    this.types = types;
    name = type.name();
    add(type.erased(), /* isBelowRaw= */ false);
  }

  SortedSet<String> names() {
    return names;
  }

  /** Returns false if one of the classes is absent. */
  boolean isComplete() {
    return present.size() == names.size();
  }

  /** Returns the chosen methods, without those that are overridden, hidden or not inherited. */
  List<Method> methods(Predicate<MemberDeclaration> chosen) {
    Map<String, Method> bySignature = new LinkedHashMap<>();
    for (Ancestor ancestor : present.values()) {
      for (MemberDeclaration method : ancestor.type.members()) {
        if (method.kind() == Kind.METHOD && chosen.test(method) && isDeclaredOrInherited(method)) {
          Signature bound = bind(method, ancestor);
          boolean isErased =
              ancestor.isRaw
                  && !ancestor.type.typeVariables().isEmpty()
                  && !ancestor.type.name().equals(name);
          bySignature.merge(
              method.simpleName() + bound.parameterDescriptor(),
              new Method(method, isErased ? method.signature().map(TypeUse::erased) : bound),
              (one, other) ->
                  overrides(other.declaration.enclosing(), one.declaration.enclosing())
                      ? other
                      : one);
        }
      }
    }
    return new ArrayList<>(bySignature.values());
  }

  /** Returns the {@link MethodVersion}s of all the interfaces, unless the class is the JDK's. */
  List<String> methodVersions() {
    SortedSet<String> versions = new TreeSet<>();
    for (Ancestor ancestor : present.values()) {
      if (ancestor.type.isInterface() && !MethodVersion.isPlatformType(name)) {
        for (MemberDeclaration method : ancestor.type.members()) {
          if (method.kind() == Kind.METHOD
              && !method.is(Trait.PRIVATE)
              && MethodVersion.counts(ancestor.type.name(), method.is(Trait.ABSTRACT))) {
            versions.add(versionOf(method));
          }
        }
      }
    }
    return List.copyOf(versions);
  }

  private void add(TypeUse type, boolean isBelowRaw) {
    if (type.dimensions() > 0
        || type.isKeyword()
        || type.is(TypeUse.OBJECT.name())
        || !names.add(type.name())) {
      return;
    }
    ClassDeclaration declaration = types.classOf(type);
    if (declaration == null) {
      return;
    }
    List<String> variables = declaration.typeVariables();
    boolean lacksArguments = type.arguments().size() != variables.size();
    Map<String, TypeUse> bindings = new HashMap<>();
    for (int i = 0; i < variables.size() && !lacksArguments; i++) {
      bindings.put(variables.get(i), type.arguments().get(i));
    }
    present.put(type.name(), new Ancestor(declaration, bindings, isBelowRaw || lacksArguments));
    for (TypeUse parent : declaration.supertypes()) {
      add(parent.bind(bindings), isBelowRaw || lacksArguments);
    }
  }

  private boolean isDeclaredOrInherited(MemberDeclaration method) {
    boolean isInterfaceStatic = method.enclosing().isInterface() && method.is(Trait.STATIC);
    return method.enclosing().name().equals(name)
        || !(isInterfaceStatic || method.is(Trait.PRIVATE));
  }

  private boolean overrides(ClassDeclaration one, ClassDeclaration other) {
    return (other.isInterface() && !one.isInterface())
        || types.ancestry(TypeUse.of(one.name())).names.contains(other.name());
  }

  private static Signature bind(MemberDeclaration method, Ancestor ancestor) {
    if (ancestor.bindings.isEmpty()) {
      return method.signature();
    }
    Map<String, TypeUse> bindings = new HashMap<>(ancestor.bindings);
    method.typeVariables().forEach(bindings::remove);
    return method.signature().map(type -> type.bind(bindings));
  }

  private String versionOf(MemberDeclaration method) {
    Signature signature = method.signature();
    List<String> parameters = signature.parameters().stream().map(this::resolvedName).toList();
    return MethodVersion.of(
        method.simpleName(), method.is(Trait.STATIC), resolvedName(signature.result()), parameters);
  }

  /** Returns a type's name, or throws {@link Unresolved} if the type is yet to be generated. */
  private String resolvedName(TypeUse type) {
    return types.sourceType(type).erasure().name();
  }
}
