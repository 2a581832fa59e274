package dev.initcall.internal.model;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The types of a member. A field's type is its {@code result}. */
public record Signature(TypeUse result, List<TypeUse> parameters, List<TypeUse> thrown) {
  public Signature map(UnaryOperator<TypeUse> change) {
    return new Signature(
        change.apply(result),
        parameters.stream().map(change).toList(),
        thrown.stream().map(change).toList());
  }

  /** Returns the JVM's descriptor of a method with these types. */
  public String descriptor() {
    return parameterDescriptor() + result.descriptor();
  }

  /** Returns the part of the descriptor in parentheses, which decides what overrides what. */
  public String parameterDescriptor() {
    return parameters.stream().map(TypeUse::descriptor).collect(Collectors.joining("", "(", ")"));
  }
}
