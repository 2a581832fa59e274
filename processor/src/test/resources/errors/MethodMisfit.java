package errors;

import dev.initcall.annotations.*;

class MethodMisfit {
  @Section(value = "tasks", type = Runnable.class)
  static void takesTooMuch(int times) {}

  @Section(value = "tasks", type = Runnable.class)
  static void throwsTooMuch() throws Exception {}

  @Section(value = "sizes", type = java.util.function.IntSupplier.class)
  static long returnsTooMuch() {
    return 1;
  }
}
