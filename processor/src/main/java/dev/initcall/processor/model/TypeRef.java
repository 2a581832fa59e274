package dev.initcall.processor.model;

import java.util.List;

/**
 * An erased type.
 *
 * @param simpleNames from the top-level class inwards, or the keyword of a primitive or void
 */
public record TypeRef(String packageName, List<String> simpleNames, int dimensions) {
  private static final List<String> KEYWORDS =
      List.of("boolean", "byte", "char", "short", "int", "long", "float", "double", "void");
  private static final String DESCRIPTORS = "ZBCSIJFDV";

  /** Whether the type, or its element type, is a primitive or void. */
  public boolean isKeyword() {
    return KEYWORDS.contains(simpleNames.get(0));
  }

  public boolean isVoid() {
    return simpleNames.get(0).equals("void");
  }

  /** The canonical name of a class. */
  public String canonicalName() {
    return qualify(String.join(".", simpleNames));
  }

  public String topLevelName() {
    return qualify(simpleNames.get(0));
  }

  /** The name as {@link Class#getName} spells it. */
  public String runtimeName() {
    String element = qualify(String.join("$", simpleNames));
    if (dimensions == 0) {
      return element;
    }
    return "[".repeat(dimensions)
        + (isKeyword() ? DESCRIPTORS.charAt(KEYWORDS.indexOf(element)) : "L" + element + ";");
  }

  @Override
  public String toString() {
    return canonicalName() + "[]".repeat(dimensions);
  }

  private String qualify(String name) {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }
}
