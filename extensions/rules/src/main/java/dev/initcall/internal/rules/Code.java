package dev.initcall.internal.rules;

import java.util.List;

/** What a table does for a row. The processor writes it as source; the scan interprets it. */
public sealed interface Code {
  /** Constructs the row's class from the first arguments. */
  record Construct(List<SourceType> parameters, String descriptor) implements Code {}

  /** Reads a static field. The {@code constant} is what a compiler copies in, or "null". */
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
   * @param bound the positions of the target's parameters that take the row's arguments, in order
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
