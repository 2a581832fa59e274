package com.acme.service;

import com.acme.service.api.Command;
import com.acme.service.api.Job;
import com.acme.service.api.Route;
import dev.initcall.BootReport;
import dev.initcall.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs one command, or lists what the plugins offer. */
final class CommandLine {
  private CommandLine() {}

  /** Returns whether any argument is more than a boot parameter such as {@code port=8080}. */
  static boolean hasCommand(String[] args) {
    return !words(args).isEmpty();
  }

  /** Returns the exit code. */
  static int run(String[] args) {
    String name = words(args).get(0);
    if (name.equals("help")) {
      printHelp();
      return 0;
    }
    var command = Registry.section(Command.Action.class).match(name);
    if (command.isEmpty()) {
      System.err.println("There is no command \"" + name + "\". Try \"help\".");
      return 2;
    }
    BootReport report = Registry.runAll(args);
    report.throwIfFailed();
    List<String> words = new ArrayList<>(report.unknownArguments());
    words.remove(name);
    command.get().get().run(words);
    return 0;
  }

  private static List<String> words(String[] args) {
    return Stream.of(args)
        .filter(word -> !word.contains("=") && !word.equals("initcall_debug"))
        .toList();
  }

  /** Reads only the tables, so nothing boots and no plugin's class is loaded. */
  private static void printHelp() {
    for (var entry : Registry.section(Command.Action.class).entries()) {
      Command command = entry.annotation(Command.class).orElseThrow();
      printRow(command.value()[0], command.help());
    }
    for (var entry : Registry.section(Route.Handler.class).entries()) {
      Route route = entry.annotation(Route.class).orElseThrow();
      printRow(route.value()[0], route.help());
    }
    for (var entry : Registry.section(Job.SECTION, Runnable.class).entries()) {
      Job job = entry.annotation(Job.class).orElseThrow();
      printRow("every " + job.everySeconds() + " s", job.help());
    }
  }

  private static void printRow(String name, String help) {
    System.out.printf("%-12s %s%n", name, help);
  }
}
