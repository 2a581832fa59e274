package errors;

import dev.initcall.annotations.*;

class UnnamedSection {
  @Section
  static class Untyped {}

  @Section(type = Class.class)
  static class Listed {}
}
