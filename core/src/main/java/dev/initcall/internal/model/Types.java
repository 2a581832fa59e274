package dev.initcall.internal.model;

import org.jspecify.annotations.Nullable;

/** Looks classes up for the rules. */
public interface Types {
  /**
   * Returns the class with the given binary name, or null if it is absent. The rules give an absent
   * class the benefit of the doubt: an entry that needs it fails by itself, when it is used.
   */
  @Nullable ClassDeclaration find(String name);
}
