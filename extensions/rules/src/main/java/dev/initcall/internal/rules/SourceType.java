package dev.initcall.internal.rules;

import dev.initcall.internal.model.TypeUse;
import java.util.List;

/**
 * An erased type, as source code names it.
 *
 * @param simpleNames from the top-level class inwards, or the keyword of a primitive or void
 */
public record SourceType(TypeUse erasure, String packageName, List<String> simpleNames) {
  public String topLevelName() {
    return qualify(simpleNames.get(0));
  }

  String simpleName() {
    return simpleNames.get(simpleNames.size() - 1);
  }

  /** Returns the canonical name. */
  @Override
  public String toString() {
    String name = simpleNames.size() == 1 ? simpleNames.get(0) : String.join(".", simpleNames);
    return qualify(name) + "[]".repeat(erasure.dimensions());
  }

  private String qualify(String name) {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }
}
