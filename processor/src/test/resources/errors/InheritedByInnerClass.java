package errors;

import dev.initcall.annotations.*;

class InheritedByInnerClass {
  @java.lang.annotation.Inherited
  @Section("s")
  @interface Part {}

  @Part
  abstract static class Base {}

  class Inner extends Base {}
}
