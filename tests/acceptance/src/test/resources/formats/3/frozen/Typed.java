package frozen;

import dev.initcall.annotations.*;
import java.util.function.Supplier;

/** What format 2 adds to sections and symbols. */
public class Typed {
  public interface Command extends Supplier<String> {}

  @Section(type = Command.class)
  @interface Cmd {
    @AliasFor(annotation = Match.class)
    String[] value();

    @AliasFor(annotation = Section.class)
    int priority() default 0;

    String help() default "";
  }

  @ExportSymbol static final StringBuilder GREETING = new StringBuilder("hello");

  @Cmd(value = "bound", help = "takes a symbol")
  @IfClass({"java.lang.String", "!frozen.Absent"})
  static String bound(@Symbol StringBuilder greeting) {
    return "bound " + greeting;
  }

  @Cmd("off")
  @IfConfig("CONFIG_STORE=s3")
  static String off() {
    return "off";
  }

  @Cmd(value = "injected", priority = -1)
  record Injected(@Symbol StringBuilder greeting) implements Command {
    @Override
    public String get() {
      return "injected " + greeting;
    }
  }

  @Section(type = Command.class, service = true, priority = 1)
  public static class Provider implements Command {
    @Override
    public String get() {
      return "provider";
    }
  }

  @Section(value = "kinds", type = Class.class)
  enum Thing {}
}
