package errors;

import dev.initcall.annotations.*;

class UnusableService {
  @Section(type = Cloneable.class, service = true)
  static class Hidden implements Cloneable {}

  @Section(type = Cloneable.class, service = true)
  public static class Injected implements Cloneable {
    public Injected(@Symbol String name) {}
  }

  @Section(type = Runnable.class, service = true)
  public static void run() {}
}
