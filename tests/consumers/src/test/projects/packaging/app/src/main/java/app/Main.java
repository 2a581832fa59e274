package app;

import dev.initcall.Registry;
import plug.one.Command;
import plug.one.Driver;
import dev.initcall.annotations.*;

public class Main {
  // Put together at run time, like a name from a file: relocation rewrites a literal that looks
  // like a class name.
  private static final String PLUG = new StringBuilder("gulp").reverse().toString();

  public static void main(String[] args) {
    Registry.runAll(String.join(".", PLUG, "name=given")).throwIfFailed();
    var drivers = Registry.section(String.join(".", "", PLUG, "init"), Driver.class);
    System.out.println(drivers.size() + " drivers, " + drivers.match(String.join(".", PLUG, "two", "key")).orElseThrow().get().describe());
    System.out.println("first in order: " + drivers.get(0).describe());
    for (var command : Registry.section(Command.class).entries()) {
      String help = command.annotation(Command.Declare.class).orElseThrow().help();
      System.out.println(help + ": " + command.get().run() + ", is a class: " + Command.class.isAssignableFrom(command.declaringClass()));
    }
    System.out.println(Registry.symbol(Command.Store.class).orElseThrow().name());
    System.out.println("entities: " + Registry.section("plug.one.Command$Entity", Class.class).size());
    if (args.length > 0) {
      System.err.print(Registry.kernel().check());
    }
  }

  @InitCall(level = 7)
  static void late() {
    System.out.println("app");
  }
}
