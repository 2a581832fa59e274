package dev.initcall.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An annotation as it stands on a declaration.
 *
 * @param type the binary name of its class
 * @param values the members that are written out. Each is a boxed primitive, a {@code String}, a
 *     {@link TypeUse}, an {@link EnumConstant}, an {@code AnnotationUse}, or a list of one of
 *     these.
 */
public record AnnotationUse(String type, Map<String, Object> values) {
  /** The value of a member whose type is an enum. */
  public record EnumConstant(String name) {}

  /** Returns the first annotation of the given class, or null. */
  public static @Nullable AnnotationUse find(List<AnnotationUse> annotations, String type) {
    for (AnnotationUse each : annotations) {
      if (each.type.equals(type)) {
        return each;
      }
    }
    return null;
  }

  /**
   * Returns this annotation with the other's values in place of its own, if both are of one class.
   */
  public AnnotationUse with(AnnotationUse other) {
    Map<String, Object> merged = new TreeMap<>(values);
    merged.putAll(other.type.equals(type) ? other.values : Map.of());
    return new AnnotationUse(type, merged);
  }

  /** Returns false if a value mentions a type or constant that does not exist yet. */
  public boolean isResolved() {
    return values.values().stream().allMatch(AnnotationUse::isResolved);
  }

  private static boolean isResolved(Object value) {
    if (value instanceof List<?> array) {
      return array.stream().allMatch(AnnotationUse::isResolved);
    }
    return value instanceof AnnotationUse nested
        ? nested.isResolved()
        : !Unresolved.MARK.equals(value instanceof TypeUse type ? type.element() : value);
  }

  public boolean flag(String member) {
    return all(member, Boolean.class).contains(true);
  }

  public int number(String member, int byDefault) {
    List<Number> numbers = all(member, Number.class);
    return numbers.isEmpty() ? byDefault : numbers.get(0).intValue();
  }

  /** Returns the empty string if the member is left out. */
  public String text(String member) {
    return String.join("", all(member, String.class));
  }

  /** Returns null if the member is left out or is {@code void.class}. */
  public @Nullable TypeUse classLiteral(String member) {
    List<TypeUse> types = all(member, TypeUse.class);
    return types.isEmpty() || types.get(0).is("void") ? null : types.get(0);
  }

  /**
   * Returns the elements of an array, the one value of any other member, or nothing if the member
   * is left out.
   *
   * @throws Unresolved if a value is a constant that does not exist yet
   */
  public <T> List<T> all(String member, Class<T> kind) {
    Object given = values.get(member);
    if (given == null) {
      return List.of();
    }
    List<T> all = new ArrayList<>();
    for (Object value : given instanceof List<?> array ? array : List.of(given)) {
      if (!kind.isInstance(value) || Unresolved.MARK.equals(value)) {
        throw new Unresolved();
      }
      all.add(kind.cast(value));
    }
    return all;
  }
}
