package dev.initcall.internal.format;

import java.util.List;

/**
 * A parameter that the kernel fills, with a symbol or with itself.
 *
 * @param symbol the symbol's name, which is {@code type} if {@code isSymbolNamedByType}
 * @param type the boxed type, inside any {@code Optional}, as {@link Class#getName} spells it
 * @param isWeak whether the parameter is an {@code Optional}
 * @param namespace empty for none
 * @param versions the {@link MethodVersion}s that the importer was compiled against
 */
public record Parameter(
    String symbol,
    boolean isSymbolNamedByType,
    String type,
    boolean isWeak,
    String namespace,
    List<String> versions) {
  public static final Parameter KERNEL = new Parameter("", false, "", false, "", List.of());

  public boolean isKernel() {
    return type.isEmpty();
  }
}
