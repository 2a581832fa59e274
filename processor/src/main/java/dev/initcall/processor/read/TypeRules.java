package dev.initcall.processor.read;

import dev.initcall.internal.format.MethodVersion;
import dev.initcall.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Questions about erased types. Each throws {@link Unresolved} on a type that does not exist. */
final class TypeRules {
  private final Elements elements;
  private final Types types;

  TypeRules(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  TypeRef ref(TypeMirror type) {
    TypeMirror erased = erased(type);
    if (erased instanceof ArrayType array) {
      TypeRef component = ref(array.getComponentType());
      return new TypeRef(
          component.packageName(), component.simpleNames(), component.dimensions() + 1);
    }
    if (!(erased instanceof DeclaredType declared)) {
      return new TypeRef("", List.of(erased.getKind().name().toLowerCase(Locale.ROOT)), 0);
    }
    List<String> names = new ArrayList<>();
    for (Element each = declared.asElement();
        each instanceof TypeElement;
        each = each.getEnclosingElement()) {
      names.add(0, each.getSimpleName().toString());
    }
    String packageName = elements.getPackageOf(declared.asElement()).getQualifiedName().toString();
    return new TypeRef(packageName, List.copyOf(names), 0);
  }

  TypeMirror erased(TypeMirror type) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new Unresolved();
    }
    return type.getKind() == TypeKind.VOID || type.getKind().isPrimitive()
        ? type
        : types.erasure(type);
  }

  TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? types.boxedClass((PrimitiveType) type).asType()
        : erased(type);
  }

  /** Whether a value of one type, held as an object, is of another. */
  boolean fits(TypeMirror value, TypeMirror type) {
    ancestry(boxed(value)); // Waits for a supertype that is still to be generated.
    return types.isSubtype(boxed(value), boxed(type));
  }

  boolean isAssignable(TypeMirror from, TypeMirror to) {
    ancestry(boxed(from));
    return types.isAssignable(erased(from), erased(to));
  }

  boolean isNamed(TypeMirror type, String name) {
    return erased(type) instanceof DeclaredType declared
        && ((TypeElement) declared.asElement()).getQualifiedName().contentEquals(name);
  }

  /** The type of a method or constructor for code that names its class without type arguments. */
  ExecutableType asMemberOf(TypeElement owner, ExecutableElement member) {
    return (ExecutableType)
        (owner.equals(member.getEnclosingElement())
            ? member.asType()
            : types.asMemberOf((DeclaredType) erased(owner.asType()), member));
  }

  List<TypeRef> parameters(TypeElement owner, ExecutableElement method) {
    return asMemberOf(owner, method).getParameterTypes().stream().map(this::ref).toList();
  }

  /** A class and its supertypes but Object, by their names at run time; nothing for an array. */
  SortedMap<String, TypeElement> ancestry(TypeMirror type) {
    SortedMap<String, TypeElement> found = new TreeMap<>();
    addAncestry(type, found);
    return found;
  }

  /** The {@link MethodVersion}s of every interface that a type of the user's is or implements. */
  SortedSet<String> methodVersions(TypeMirror type) {
    SortedSet<String> versions = new TreeSet<>();
    if (MethodVersion.isPlatformType(ref(boxed(type)).runtimeName())) {
      return versions;
    }
    ancestry(type)
        .forEach(
            (name, each) -> {
              if (each.getKind().isInterface()) {
                addVersions(name, each, versions);
              }
            });
    return versions;
  }

  private void addVersions(String name, TypeElement type, SortedSet<String> versions) {
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
      if (!method.getModifiers().contains(Modifier.PRIVATE)
          && MethodVersion.counts(name, !isStatic && !method.isDefault())) {
        List<String> parameters = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
          parameters.add(ref(parameter.asType()).runtimeName());
        }
        String result = ref(method.getReturnType()).runtimeName();
        versions.add(
            MethodVersion.of(method.getSimpleName().toString(), isStatic, result, parameters));
      }
    }
  }

  private void addAncestry(TypeMirror type, SortedMap<String, TypeElement> found) {
    if (type.getKind() != TypeKind.NONE && erased(type) instanceof DeclaredType declared) {
      TypeElement element = (TypeElement) declared.asElement();
      String name = elements.getBinaryName(element).toString();
      if (!name.equals(Object.class.getName()) && found.put(name, element) == null) {
        addAncestry(element.getSuperclass(), found);
        for (TypeMirror parent : element.getInterfaces()) {
          addAncestry(parent, found);
        }
      }
    }
  }
}
