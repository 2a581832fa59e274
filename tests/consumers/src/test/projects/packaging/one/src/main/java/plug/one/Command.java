package plug.one;

import dev.initcall.annotations.*;

public interface Command {
  String run();

  @Section(type = Command.class)
  @interface Declare {
    @AliasFor(annotation = Section.class)
    int priority() default 0;

    String help();
  }

  @ExportSymbol
  class Store {
    public String name() {
      return "the store";
    }
  }

  @interface Entity {}
}
