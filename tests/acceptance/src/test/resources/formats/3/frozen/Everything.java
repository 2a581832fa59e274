package frozen;

import dev.initcall.Kernel;
import dev.initcall.annotations.*;
import java.util.Optional;
import java.util.function.Supplier;

/** Every kind of entry and attribute. Never edit this or its table: users' jars cannot be edited. */
public class Everything {
  public interface Scheduler {
    void schedule(String task);
  }

  @Section(value = "drivers", type = Supplier.class)
  @interface Driver {}

  @Section(value = "empty", type = Runnable.class)
  @interface Unused {}

  @Driver static final Supplier<String> FIELD = () -> "field";

  @ExportSymbol(value = "name", weak = true)
  static final String WEAK = "weak";

  @ExportSymbol("name")
  static final String STRONG = "strong";

  @Driver
  @Match({"acme,one", "acme,two"})
  static String function() {
    return "function";
  }

  @ExportSymbol(value = "schedule", type = Scheduler.class, namespace = "SCHED")
  static void schedule(String task) {
    say("scheduled " + task);
  }

  @BootParam("text")
  static void text(String value) {
    say("text " + value);
  }

  @BootParam(value = "flag", early = true)
  static void flag(boolean value) {
    say("flag " + value);
  }

  @BootParam("int")
  static void integer(int value) {
    say("int " + value);
  }

  @BootParam("long")
  static void wide(long value) {
    say("long " + value);
  }

  @InitCall(level = InitLevel.EARLY, critical = true)
  static void early() {}

  @InitCall(level = InitLevel.ROOTFS)
  static int declines() {
    return Errno.ENODEV;
  }

  @InitCall(after = "frozen.Everything.open")
  static void afterOpen() {}

  @InitCall(parallel = true, priority = -1, before = "frozen.Everything.afterOpen")
  @ExportSymbol("db")
  static AutoCloseable open() {
    return () -> say("db closed");
  }

  @InitCall(sync = true)
  @IfConfig("CONFIG_LEFT_OUT")
  static void omitted() {}

  @InitCall(level = 10)
  @IfConfig({"CONFIG_BUILT_IN", "!CONFIG_UNSET"})
  static void conditional() {}

  @ExitCall
  static void stop() {
    say("stopped");
  }

  @InitCall(level = 7)
  @Section("untyped")
  static class Service implements AutoCloseable {
    Service(@Symbol("db") AutoCloseable db, Kernel kernel) {}

    void init(
        @Symbol(value = "schedule", namespace = "SCHED") Scheduler scheduler,
        @Symbol("name") String name,
        @Symbol("absent") Optional<Runnable> absent) {
      scheduler.schedule(name + " " + absent);
    }

    @Override
    public void close() {
      say("service closed");
    }
  }

  @Driver
  @InitCall(level = 8, needs = Service.class)
  static class Task implements Runnable, Supplier<String> {
    private String state = "new";

    @Override
    public void run() {
      state = "started";
    }

    @Override
    public String get() {
      return state;
    }
  }

  @InitCall(level = 9)
  @IfConfig("CONFIG_FAIL")
  static class Fatal {
    @InitCall(level = 9, critical = true)
    static int fail() {
      return Errno.EIO;
    }

    void init() {}
  }

  static void say(String text) {
    dev.initcall.acceptance.Events.say(text);
  }
}
