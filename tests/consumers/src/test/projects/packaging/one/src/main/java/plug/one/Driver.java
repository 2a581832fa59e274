package plug.one;

import dev.initcall.annotations.*;

public interface Driver {
  String describe();

  @Section(value = ".plug.init", type = Driver.class)
  @interface Declare {}
}
