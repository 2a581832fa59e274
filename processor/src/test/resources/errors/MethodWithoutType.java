package errors;

import dev.initcall.annotations.*;

class MethodWithoutType {
  @Section("tasks")
  static void run() {}
}
