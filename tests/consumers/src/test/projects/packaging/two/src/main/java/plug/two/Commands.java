package plug.two;

import dev.initcall.annotations.*;
import plug.one.Command;

@IfClass({"java.util.List", "!plug.two.Absent"})
class Commands {
  @Command.Declare(help = "plug.two.help")
  static String count(@Symbol Command.Store store) {
    return "count of " + store.name();
  }

  @Command.Declare(help = "lists", priority = -1)
  record Users(@Symbol Command.Store store) implements Command {
    @Override
    public String run() {
      return "users of " + store.name();
    }
  }

  @Command.Entity
  enum Kind {
    ONLY
  }
}
