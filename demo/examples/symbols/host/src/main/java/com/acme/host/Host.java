package com.acme.host;

import dev.initcall.Modules;
import dev.initcall.Registry;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Section;
import dev.initcall.annotations.Symbol;
import java.nio.file.Path;

/** Exports symbols, and loads, uses and unloads each module jar that its arguments name. */
public final class Host {
  @ExportSymbol(value = "motd", weak = true)
  static final String MOTD = "no message of the day";

  /** What modules may put into the host's table of commands. */
  @Section(value = "commands", type = Runnable.class)
  public @interface Command {}

  private Host() {}

  @ExportSymbol(value = "schedule", type = Scheduler.class)
  static void schedule(String task) {
    System.out.println("scheduled " + task);
  }

  @InitCall
  static void greet(@Symbol("motd") String motd) {
    System.out.println(motd);
  }

  public static void main(String[] jars) {
    Registry.runAll();
    Modules modules = Registry.kernel().modules();
    for (String jar : jars) {
      modules.load(Path.of(jar));
      Registry.section("commands", Runnable.class).forEach(Runnable::run);
      modules.unload(modules.names().get(0));
    }
  }
}
