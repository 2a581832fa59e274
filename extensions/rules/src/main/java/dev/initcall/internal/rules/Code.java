package dev.initcall.internal.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One action that a table performs for a row, such as calling a constructor. The processor writes
 * the action as Java source, and the scan performs it with method handles.
 */
public sealed interface Code {
  /**
   * Calls a constructor or a method, or reads a static field.
   *
   * @param descriptor the member's types, as the JVM writes those of a method
   * @param constant the value that a compiler copies in place of a constant field, or null
   */
  record Use(
      Access access,
      SourceType holder,
      String member,
      List<SourceType> parameters,
      String descriptor,
      @Nullable Object constant)
      implements Code {}

  /**
   * Gives the row's class itself. Source code cannot name one that is private, or inside a private
   * one.
   */
  record Literal(boolean isPrivate) implements Code {}

  /**
   * Implements the one method of a functional interface by calling a static method.
   *
   * @param type the interface, whose method the next five components describe
   * @param target the call of the static method
   * @param bound the positions of the static method's parameters that the kernel fills, in order
   */
  record Implement(
      SourceType type,
      String method,
      List<SourceType> parameters,
      boolean isVarArgs,
      SourceType result,
      List<SourceType> thrown,
      Use target,
      List<Integer> bound)
      implements Code {}

  /** How the JVM reaches a member. The last three are for methods. */
  enum Access {
    CONSTRUCTOR,
    FIELD,
    STATIC,
    STATIC_IN_INTERFACE,
    INSTANCE
  }
}
