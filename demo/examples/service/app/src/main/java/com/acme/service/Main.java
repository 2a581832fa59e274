package com.acme.service;

import dev.initcall.Modules;
import dev.initcall.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Serves notes over HTTP, or runs the command that its arguments name. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    if (CommandLine.hasCommand(args)) {
      System.exit(CommandLine.run(args));
    }
    Registry.runAll(args);
    watchModules(Registry.symbol("home", Path.class).orElseThrow());
    Registry.symbol(Scheduler.class).orElseThrow().start();
    Registry.symbol(Server.class).orElseThrow().start();
  }

  private static void watchModules(Path home) throws IOException {
    Modules modules = Registry.kernel().modules();
    modules.listen(System.out::println);
    modules.watch(Files.createDirectories(home.resolve("modules")));
  }
}
