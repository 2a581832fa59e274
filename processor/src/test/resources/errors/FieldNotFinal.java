package errors;

import dev.initcall.annotations.*;

class FieldNotFinal {
  @Section("names")
  static String name = "a";
}
