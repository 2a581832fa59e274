package startup;

import dev.initcall.Registry;
import dev.initcall.annotations.ExitCall;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;

public class Startup {
  @InitCall(needs = Database.class)
  static class Server implements AutoCloseable {
    void init() {
      System.out.println("server: listening");
    }

    @Override
    public void close() {
      System.out.println("server: stopped");
    }
  }

  static class Database {
    @InitCall(level = InitLevel.SUBSYS)
    static void open() {
      System.out.println("database: open");
    }

    @ExitCall
    static void close() {
      System.out.println("database: closed");
    }
  }

  public static void main(String[] args) {
    Registry.runAll(args);
    System.out.println("main: running");
  }
}
