package dev.initcall.scan;

import io.github.classgraph.AnnotationClassRef;
import io.github.classgraph.AnnotationInfo;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One of our annotations, with the values that were written out. */
record Mark(String simpleName, AnnotationInfo annotation) {
  boolean flag(String member) {
    return all(member, Boolean.class).contains(true);
  }

  int number(String member, int byDefault) {
    return all(member, Integer.class).stream().findFirst().orElse(byDefault);
  }

  /** Empty if it is left out. */
  String text(String member) {
    return String.join("", texts(member));
  }

  List<String> texts(String member) {
    return all(member, String.class);
  }

  /** Empty if it is left out or {@code void.class}. */
  Optional<String> type(String member) {
    return types(member).stream().filter(name -> !name.equals("void")).findFirst();
  }

  /** As {@link Class#getName} spells them. */
  List<String> types(String member) {
    // ClassGraph's getName() refuses an array; its toString() is the source form of any type.
    return all(member, AnnotationClassRef.class).stream()
        .map(literal -> Types.runtimeName(literal.toString().replaceAll("\\.class$", "")))
        .toList();
  }

  <T> List<T> all(String member, Class<T> type) {
    Object value = annotation.getParameterValues(false).getValue(member);
    return (value instanceof Object[] array ? Stream.of(array) : Stream.ofNullable(value))
        .map(type::cast)
        .toList();
  }
}
