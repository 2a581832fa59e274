package com.acme.service.api;

import dev.initcall.annotations.AliasFor;
import dev.initcall.annotations.Match;
import dev.initcall.annotations.Section;
import java.util.List;

/** Makes a static method a command of the command line. */
@Section(type = Command.Action.class)
public @interface Command {
  /** The command's name. */
  @AliasFor(annotation = Match.class)
  String[] value();

  String help();

  /** A command's method, apart from the symbols that it imports. */
  interface Action {
    void run(List<String> words);
  }
}
