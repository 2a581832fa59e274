package app;

import dev.initcall.Registry;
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
    if (args.length > 0) {
      System.err.print(Registry.kernel().check());
    }
  }

  @InitCall(level = 7)
  static void late() {
    System.out.println("app");
  }
}
