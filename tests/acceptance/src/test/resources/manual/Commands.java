package commands;

import dev.initcall.Registry;
import dev.initcall.SectionEntry;
import dev.initcall.SectionTable;
import dev.initcall.annotations.AliasFor;
import dev.initcall.annotations.Match;
import dev.initcall.annotations.Section;

public class Commands {
  interface Command {
    void run(String argument);
  }

  @Section(type = Command.class)
  @interface Cmd {
    @AliasFor(annotation = Match.class, attribute = "value")
    String name();

    String help();
  }

  @Cmd(name = "greet", help = "says hello")
  static void greet(String who) {
    System.out.println("hello, " + who);
  }

  @Cmd(name = "count", help = "counts letters")
  static class Count implements Command {
    @Override
    public void run(String word) {
      System.out.println(word.length());
    }
  }

  public static void main(String[] args) {
    SectionTable<Command> commands = Registry.section(Command.class);
    for (SectionEntry<Command> entry : commands.entries()) {
      Cmd cmd = entry.annotation(Cmd.class).orElseThrow();
      System.out.println(cmd.name() + ": " + cmd.help());
    }
    commands.match("greet").orElseThrow().get().run("world");
  }
}
