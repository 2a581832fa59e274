package errors;

import dev.initcall.annotations.*;

class MacrosDisagree {
  @Section(value = "s", priority = 1)
  @interface First {}

  @interface Named {
    @AliasFor(annotation = ExportSymbol.class)
    String value();
  }

  @interface Option {
    @AliasFor(annotation = BootParam.class)
    String value();
  }

  @First
  @Section(value = "s", priority = 2)
  static final String RANKED = "";

  @Named("a")
  @ExportSymbol("b")
  static final String EXPORTED = "";

  @Option("a")
  static final String OPTION = "";
}
