package dev.initcall.internal.model;

import java.util.List;
import java.util.Map;

/**
 * A type as a declaration uses it. A wildcard is replaced by its upper bound.
 *
 * @param element the erasure without its array brackets: a binary name, or a keyword
 * @param dimensions the number of array dimensions, which is 0 for any other type
 * @param variable the name of the type variable that the element is, or the empty string
 * @param arguments the type arguments, which a raw type lacks
 */
public record TypeUse(String element, int dimensions, String variable, List<TypeUse> arguments) {
  public static final TypeUse OBJECT = of("java.lang.Object");

  /** These three list the primitive types and void in the same order. */
  private static final List<String> KEYWORDS =
      List.of("boolean", "char", "byte", "short", "int", "long", "float", "double", "void");

  private static final List<String> BOXES =
      List.of(
          "Boolean", "Character", "Byte", "Short", "Integer", "Long", "Float", "Double", "Void");
  private static final String DESCRIPTORS = "ZCBSIJFDV";

  public static TypeUse of(String element) {
    return new TypeUse(element, 0, "", List.of());
  }

  /** Returns the primitive type, or void, for a letter of a descriptor. */
  public static TypeUse ofDescriptor(char letter) {
    return of(KEYWORDS.get(DESCRIPTORS.indexOf(letter)));
  }

  /** Returns the erasure's name as {@link Class#getName} spells it. */
  public String name() {
    return dimensions == 0 ? element : descriptor().replace('/', '.');
  }

  public String descriptor() {
    return "[".repeat(dimensions)
        + (isKeyword()
            ? DESCRIPTORS.charAt(KEYWORDS.indexOf(element))
            : "L" + element.replace('.', '/') + ";");
  }

  public boolean is(String name) {
    return dimensions == 0 && element.equals(name);
  }

  /** Returns whether the element is a primitive type or void. */
  public boolean isKeyword() {
    return element.indexOf('.') < 0 && KEYWORDS.contains(element);
  }

  public boolean isPrimitive() {
    return dimensions == 0 && isKeyword();
  }

  /**
   * Returns whether this is a primitive type or a box whose value Java assigns to the primitive.
   */
  public boolean widensTo(TypeUse primitive) {
    String box = boxed().name();
    int from =
        box.startsWith("java.lang.") ? BOXES.indexOf(box.substring("java.lang.".length())) : -1;
    int to = KEYWORDS.indexOf(primitive.element);
    boolean isNumber = from >= KEYWORDS.indexOf("char");
    boolean isCharToByteOrShort = from == KEYWORDS.indexOf("char") && to < KEYWORDS.indexOf("int");
    return from == to || (isNumber && from < to && !isCharToByteOrShort);
  }

  public TypeUse boxed() {
    return isPrimitive() ? of("java.lang." + BOXES.get(KEYWORDS.indexOf(element))) : this;
  }

  public TypeUse erased() {
    return new TypeUse(element, dimensions, "", List.of());
  }

  public TypeUse plusDimensions(int more) {
    return new TypeUse(element, dimensions + more, variable, arguments);
  }

  /** Returns this type with the given types in place of type variables. */
  public TypeUse bind(Map<String, TypeUse> bindings) {
    TypeUse bound = bindings.get(variable);
    if (bound != null) {
      return bound.plusDimensions(dimensions);
    }
    return arguments.isEmpty()
        ? this
        : new TypeUse(
            element,
            dimensions,
            variable,
            arguments.stream().map(each -> each.bind(bindings)).toList());
  }
}
