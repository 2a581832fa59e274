package dev.initcall.consumers;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiMethod;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javassist.CtMember;
import javassist.CtMethod;
import javassist.Modifier;
import javassist.bytecode.AnnotationDefaultAttribute;

/** What japicmp finds between two sets of jars that would break a user's binaries or sources. */
final class ApiBreaks {
  private final List<String> breaks = new ArrayList<>();

  private ApiBreaks() {}

  /** Gives one line for each break in the classes whose names are accepted. */
  static List<String> between(List<Path> before, List<Path> after, Predicate<String> isApi) {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    List<JApiClass> types =
        new JarArchiveComparator(options)
            .compare(archives(before), archives(after)).stream()
                .filter(type -> isApi.test(type.getFullyQualifiedName()))
                .toList();
    if (types.stream().allMatch(type -> type.getOldClass().isEmpty())) {
      throw new AssertionError("there is no API to compare in " + before);
    }
    ApiBreaks found = new ApiBreaks();
    types.stream().filter(type -> type.getOldClass().isPresent()).forEach(found::addType);
    return found.breaks;
  }

  private void addType(JApiClass type) {
    String name = type.getFullyQualifiedName();
    add(name, type);
    add(name, type.getSuperclass());
    type.getInterfaces().forEach(each -> add(name + " as " + each.getFullyQualifiedName(), each));
    type.getConstructors().stream()
        .filter(each -> !wasHidden(each.getOldConstructor()))
        .forEach(each -> add(name + ".<init>", each));
    type.getFields().stream()
        .filter(each -> !wasHidden(each.getOldFieldOptional()))
        .forEach(each -> add(name + "." + each.getName(), each));
    type.getMethods().stream()
        .filter(each -> !wasHidden(each.getOldMethod()))
        .forEach(each -> addMethod(name + "." + each.getName(), each));
  }

  /** japicmp also lists members that no user could reach. */
  private static boolean wasHidden(Optional<? extends CtMember> old) {
    return old.isPresent()
        && (old.get().getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0;
  }

  /** Adds what japicmp misses: the default of an annotation's member, and type arguments. */
  private void addMethod(String name, JApiMethod method) {
    Optional<String> before = method.getOldMethod().flatMap(ApiBreaks::defaultOf);
    Optional<String> after = method.getNewMethod().flatMap(ApiBreaks::defaultOf);
    if (method.getOldMethod().isEmpty() && after.isPresent()) {
      return;
    }
    if (before.isPresent() && !before.equals(after)) {
      breaks.add(name + ": DEFAULT_CHANGED");
    }
    Optional<String> generics = method.getOldMethod().map(CtMethod::getGenericSignature);
    if (generics.isPresent()
        && method.getNewMethod().isPresent()
        && !generics.equals(method.getNewMethod().map(CtMethod::getGenericSignature))) {
      breaks.add(name + ": GENERICS_CHANGED");
    }
    add(name, method);
  }

  private void add(String name, JApiCompatibility element) {
    for (JApiCompatibilityChange change : element.getCompatibilityChanges()) {
      if (!change.isBinaryCompatible() || !change.isSourceCompatible()) {
        breaks.add(name + ": " + change.getType());
      }
    }
  }

  private static Optional<String> defaultOf(CtMethod member) {
    return Optional.ofNullable(member.getMethodInfo2().getAttribute(AnnotationDefaultAttribute.tag))
        .map(attribute -> ((AnnotationDefaultAttribute) attribute).getDefaultValue().toString());
  }

  private static List<JApiCmpArchive> archives(List<Path> jars) {
    return jars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "")).toList();
  }
}
