package dev.initcall.rules;

import java.util.List;

/** The simple names of our annotations, by which the processor and the scan both look for them. */
public final class AnnotationNames {
  public static final String INIT_CALL = "InitCall";
  public static final String EXIT_CALL = "ExitCall";
  public static final String SECTION = "Section";
  public static final String MATCH = "Match";
  public static final String IF_CONFIG = "IfConfig";
  public static final String BOOT_PARAM = "BootParam";
  public static final String EXPORT_SYMBOL = "ExportSymbol";
  public static final String SYMBOL = "Symbol";

  /** Those that make an entry of what they stand on. */
  public static final List<String> OF_ENTRIES =
      List.of(INIT_CALL, EXIT_CALL, SECTION, BOOT_PARAM, EXPORT_SYMBOL);

  private AnnotationNames() {}
}
