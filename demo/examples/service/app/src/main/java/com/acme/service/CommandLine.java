package com.acme.service;

import com.acme.service.api.Command;
import com.acme.service.api.Job;
import com.acme.service.api.Route;
import dev.initcall.Registry;
import java.util.Arrays;
import java.util.List;

/** Runs one command, or lists what the plugins offer. */
final class CommandLine {
  private CommandLine() {}

  /** Returns whether any argument is more than a boot parameter such as {@code port=8080}. */
  static boolean hasCommand(String[] args) {
    return commandIndex(args) < args.length;
  }

  /** Returns the exit code. */
  static int run(String[] args) {
    int index = commandIndex(args);
    String name = args[index];
    if (name.equals("help")) {
      printHelp();
      return 0;
    }
    var command = Registry.section(Command.Action.class).match(name);
    if (command.isEmpty()) {
      System.err.println("There is no command \"" + name + "\". Try \"help\".");
      return 2;
    }
    Registry.runAll(Arrays.copyOf(args, index)).throwIfFailed();
    command.get().get().run(List.of(args).subList(index + 1, args.length));
    return 0;
  }

  /** Boot parameters stand before the command. All words after it are the command's own. */
  private static int commandIndex(String[] args) {
    int index = 0;
    while (index < args.length
        && (args[index].contains("=") || args[index].equals("initcall_debug"))) {
      index++;
    }
    return index;
  }

  /** Reads only the tables of the class path, so nothing boots and no plugin's class is loaded. */
  private static void printHelp() {
    for (var entry : Registry.section(Command.Action.class).entries()) {
      Command command = entry.annotation(Command.class).orElseThrow();
      printRows(command.help(), command.value());
    }
    for (var entry : Registry.section(Route.Handler.class).entries()) {
      Route route = entry.annotation(Route.class).orElseThrow();
      printRows(route.help(), route.value());
    }
    for (var entry : Registry.section(Job.SECTION, Runnable.class).entries()) {
      Job job = entry.annotation(Job.class).orElseThrow();
      printRows(job.help(), "every " + job.everySeconds() + " s");
    }
  }

  private static void printRows(String help, String... names) {
    for (String name : names) {
      System.out.printf("%-12s %s%n", name, help);
    }
  }
}
