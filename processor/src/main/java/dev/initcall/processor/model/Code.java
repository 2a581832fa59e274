package dev.initcall.processor.model;

import java.util.List;

/** What a table does for a row. */
public sealed interface Code {
  /** Text that changes whenever the compiled code would, even if its source would not. */
  String fingerprint();

  /** Constructs the row's class from the first arguments. */
  record Construct(List<TypeRef> parameters) implements Code {
    @Override
    public String fingerprint() {
      return "new" + parameters;
    }
  }

  /**
   * Reads the row's static field.
   *
   * @param constant the value that the compiler inlines, or "null"
   */
  record Read(String field, TypeRef type, String constant) implements Code {
    @Override
    public String fingerprint() {
      return field + " " + type + " " + constant;
    }
  }

  /**
   * Calls a method of the row's class.
   *
   * @param firstArgument how many arguments went to the constructor
   */
  record Call(Signature method, Dispatch dispatch, int firstArgument) implements Code {
    @Override
    public String fingerprint() {
      return method + " " + dispatch + " " + firstArgument;
    }
  }

  /** Wraps a static method in a functional interface. */
  record Function(
      TypeRef type, Signature implemented, boolean varargs, List<TypeRef> thrown, Call target)
      implements Code {
    @Override
    public String fingerprint() {
      return type + " " + implemented + " " + thrown + " " + target.fingerprint();
    }
  }

  /** A method's name and erased types. */
  record Signature(String name, List<TypeRef> parameters, TypeRef result) {
    @Override
    public String toString() {
      return name + parameters + result;
    }
  }

  /** How the JVM reaches a method. */
  enum Dispatch {
    STATIC,
    STATIC_IN_INTERFACE,
    INSTANCE
  }
}
