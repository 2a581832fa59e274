package dev.initcall.scan;

import dev.initcall.internal.format.MethodVersion;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.MethodInfo;
import io.github.classgraph.MethodParameterInfo;
import io.github.classgraph.ScanResult;
import java.io.File;
import java.lang.invoke.MethodType;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Questions about types, which go by the names that {@link Class#getName} gives them. */
final class Types {
  private static final Map<String, Class<?>> PRIMITIVES =
      Stream.<Class<?>>of(
              boolean.class,
              byte.class,
              char.class,
              short.class,
              int.class,
              long.class,
              float.class,
              double.class,
              void.class)
          .collect(Collectors.toMap(Class::getName, type -> type));

  final ClassLoader loader;
  private final ScanResult scanned;

  Types(ScanResult scanned, ClassLoader loader) {
    this.scanned = scanned;
    this.loader = loader;
  }

  /** Takes an erased type as ClassGraph prints it, such as {@code a.B$C[]}. */
  static String runtimeName(String printed) {
    String element = printed.replace("[]", "");
    int dimensions = (printed.length() - element.length()) / 2;
    Class<?> primitive = PRIMITIVES.get(element);
    return dimensions == 0
        ? element
        : "[".repeat(dimensions)
            + (primitive == null ? "L" + element + ";" : primitive.descriptorString());
  }

  static String resultOf(MethodInfo method) {
    return runtimeName(method.getTypeDescriptor().getResultType().toString());
  }

  static String typeOf(MethodParameterInfo parameter) {
    return runtimeName(parameter.getTypeDescriptor().toString());
  }

  static String boxed(String name) {
    Class<?> primitive = PRIMITIVES.get(name);
    return primitive == null
        ? name
        : MethodType.methodType(primitive).wrap().returnType().getName();
  }

  /** The class, and then those around it, innermost first. */
  static List<ClassInfo> withOuterClasses(ClassInfo type) {
    return Stream.concat(Stream.of(type), type.getOuterClasses().stream())
        .sorted(Comparator.comparingInt(each -> -each.getName().length()))
        .toList();
  }

  /** A {@code $} is a dot only where it joins a nested class to the one around it. */
  static String canonicalName(ClassInfo type) {
    StringBuilder name = new StringBuilder(type.getName());
    for (ClassInfo outer : type.getOuterClasses()) {
      if (type.getName().startsWith(outer.getName() + "$")) {
        name.setCharAt(outer.getName().length(), '.');
      }
    }
    return name.toString();
  }

  String canonicalName(String name) {
    ClassInfo type = scanned.getClassInfo(name);
    return type != null && type.getResource() != null
        ? canonicalName(type)
        : load(name).map(Class::getCanonicalName).orElse(name.replace('$', '.'));
  }

  /** The jar or folder that holds a class. */
  static String origin(ClassInfo type) {
    URI place = type.getClasspathElementURI();
    return "file".equals(place.getScheme()) && place.getAuthority() == null
        ? new File(place).getPath()
        : place.toString();
  }

  /** Loads a type without initialising it; empty if it is missing or broken. */
  Optional<Class<?>> load(String name) {
    try {
      return Optional.of(Class.forName(name, false, loader));
    } catch (ClassNotFoundException | LinkageError e) {
      return Optional.empty();
    }
  }

  /** A class and its supertypes but Object. Only those that the scan did not reach are loaded. */
  SortedSet<String> ancestry(String name) {
    SortedSet<String> found = new TreeSet<>();
    addAncestry(name, found);
    return found;
  }

  /** Whether a value of one type, held as an object, is of another; true if nobody can tell. */
  boolean fits(String value, String type) {
    return ancestry(boxed(value)).contains(boxed(type))
        || load(boxed(type))
            .flatMap(wanted -> load(boxed(value)).map(wanted::isAssignableFrom))
            .orElse(true);
  }

  /** A class file does not record what it was compiled against, so these are of today's types. */
  SortedSet<String> methodVersions(String name) {
    try {
      return load(boxed(name))
          .filter(type -> !type.isArray() && !MethodVersion.isPlatformType(type.getName()))
          .map(MethodVersion::allOf)
          .orElseGet(TreeSet::new);
    } catch (LinkageError e) {
      return new TreeSet<>(); // The entry is broken, and says so when it is used.
    }
  }

  private void addAncestry(String name, SortedSet<String> found) {
    if (name.equals(Object.class.getName()) || name.startsWith("[") || !found.add(name)) {
      return;
    }
    ClassInfo info = scanned.getClassInfo(name);
    Stream<String> parents =
        info != null && info.getResource() != null
            ? Stream.concat(info.getSuperclasses().stream(), info.getInterfaces().stream())
                .map(ClassInfo::getName)
            : load(name).stream()
                .flatMap(
                    type ->
                        Stream.concat(
                            Stream.ofNullable(type.getSuperclass()),
                            Stream.of(type.getInterfaces())))
                .map(Class::getName);
    parents.forEach(parent -> addAncestry(parent, found));
  }
}
