package dev.initcall.internal.model;

import org.jspecify.annotations.Nullable;

/** Looks classes up for the rules. */
public interface ClassFinder {
  /**
   * Returns the class with the given binary name, or null if it is absent. The rules report no
   * error for an absent class: an entry that needs it fails when it is used.
   */
  @Nullable ClassDeclaration find(String name);
}
