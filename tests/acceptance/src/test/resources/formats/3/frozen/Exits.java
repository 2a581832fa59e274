package frozen;

import dev.initcall.Kernel;
import dev.initcall.annotations.*;

/** What format 3 adds: an exit call with parameters, and a Kotlin object. */
public class Exits {
  public static volatile String lastWords;

  @ExitCall
  static void leave(@Symbol StringBuilder greeting, Kernel kernel) {
    lastWords = greeting + (kernel == null ? "" : ", with a kernel");
  }

  @kotlin.Metadata
  @Section(value = "objects", type = AutoCloseable.class)
  public static final class Cache implements AutoCloseable {
    public static final Cache INSTANCE = new Cache();

    private Cache() {}

    @Override
    public void close() {
      Everything.say("object closed");
    }
  }
}
