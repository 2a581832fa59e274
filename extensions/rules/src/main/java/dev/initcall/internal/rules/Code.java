package dev.initcall.internal.rules;

import java.util.List;

/**
 * One action that a table performs for a row, such as calling a constructor. The processor writes
 * the action as Java source, and the scan performs it with method handles.
 */
public sealed interface Code {
  /** Constructs the row's class from the first arguments. */
  record Construct(List<SourceType> parameters, String descriptor) implements Code {}

  /**
   * Reads a static field.
   *
   * @param constant the value that a compiler copies in place of a constant field, or "null" for
   *     any other field. It is part of the hash in the table's name.
   */
  record Read(SourceType holder, String field, String descriptor, String constant)
      implements Code {}

  /**
   * Calls a method of the row's class.
   *
   * @param firstArgument how many arguments went to the constructor
   */
  record Call(
      String method,
      List<SourceType> parameters,
      String descriptor,
      Dispatch dispatch,
      int firstArgument)
      implements Code {}

  /**
   * Gives the row's class itself. Source code cannot name one that is private, or inside a private
   * one.
   */
  record Literal(boolean isPrivate) implements Code {}

  /** Does nothing, for a class that has no method to call. */
  record Skip() implements Code {}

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
      Call target,
      List<Integer> bound)
      implements Code {}

  /** How the JVM reaches a method. */
  enum Dispatch {
    STATIC,
    STATIC_IN_INTERFACE,
    INSTANCE
  }
}
