package dev.initcall.internal.rules;

import java.util.List;

/**
 * The names of our annotations. They are text, because the processor runs without their classes,
 * and written in full, so that relocation rewrites them.
 */
public final class OwnAnnotations {
  static final String INIT_CALL = "dev.initcall.annotations.InitCall";
  static final String EXIT_CALL = "dev.initcall.annotations.ExitCall";
  static final String SECTION = "dev.initcall.annotations.Section";
  static final String MATCH = "dev.initcall.annotations.Match";
  static final String IF_CONFIG = "dev.initcall.annotations.IfConfig";
  static final String IF_CLASS = "dev.initcall.annotations.IfClass";
  static final String ALIAS_FOR = "dev.initcall.annotations.AliasFor";
  static final String BOOT_PARAM = "dev.initcall.annotations.BootParam";
  static final String EXPORT_SYMBOL = "dev.initcall.annotations.ExportSymbol";
  static final String SYMBOL = "dev.initcall.annotations.Symbol";

  /** The package, with a dot at its end. */
  public static final String PREFIX = INIT_CALL.substring(0, INIT_CALL.lastIndexOf('.') + 1);

  /** The annotations that make an entry of what they stand on. */
  public static final List<String> OF_ENTRIES =
      List.of(INIT_CALL, EXIT_CALL, SECTION, BOOT_PARAM, EXPORT_SYMBOL);

  /** The annotations to which a macro may hand values. */
  static final List<String> OF_MACROS =
      List.of(INIT_CALL, SECTION, BOOT_PARAM, EXPORT_SYMBOL, MATCH, IF_CONFIG, IF_CLASS);

  private OwnAnnotations() {}
}
