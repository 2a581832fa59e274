package dev.initcall.internal.rules;

import dev.initcall.internal.model.TypeUse;

/**
 * An erased type, as source code names it.
 *
 * @param element the canonical name without its array brackets, or a keyword
 */
public record SourceType(TypeUse erasure, String element) {
  public String packageName() {
    return erasure.element().substring(0, Math.max(0, erasure.element().lastIndexOf('.')));
  }

  public String topLevelName() {
    int end = element.indexOf('.', packageName().length() + 1);
    return end < 0 ? element : element.substring(0, end);
  }

  String simpleName() {
    return element.substring(element.lastIndexOf('.') + 1);
  }

  /** Returns the canonical name. */
  @Override
  public String toString() {
    return element + "[]".repeat(erasure.dimensions());
  }
}
