package errors;

import dev.initcall.annotations.*;

class AliasMisfit {
  @InitCall
  @interface Other {
    int rank();
  }

  @InitCall
  @interface Driver {
    @AliasFor(annotation = InitCall.class)
    String level();

    @AliasFor(annotation = InitCall.class)
    int stage();

    @AliasFor(annotation = Other.class)
    int rank();

    @AliasFor(annotation = InitCall.class)
    boolean sync();

    @AliasFor(annotation = InitCall.class, attribute = "sync")
    boolean wait2();
  }

  @AliasFor(annotation = InitCall.class)
  static void plain() {}
}
