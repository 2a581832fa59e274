package shell;

import dev.initcall.Registry;
import dev.initcall.SectionEntry;
import dev.initcall.annotations.AliasFor;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.IfClass;
import dev.initcall.annotations.IfConfig;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Match;
import dev.initcall.annotations.Section;
import dev.initcall.annotations.Symbol;
import java.util.List;
import java.util.Optional;

/** The examples of the manual's pages on sections, symbols and configuration. */
public class Shell {
  interface Command {
    int run(List<String> words);
  }

  @Section(type = Command.class)
  @interface Cmd {
    @AliasFor(annotation = Match.class)
    String[] value();

    String help() default "";
  }

  @Cmd(value = "count", help = "counts the users")
  static int count(@Symbol Store store, List<String> words) {
    System.out.println(store.users().size());
    return 0;
  }

  interface Store {
    List<String> users();
  }

  @InitCall
  @ExportSymbol
  @IfConfig(value = "CONFIG_STORE=memory", byDefault = true)
  static Store inMemory() {
    return () -> List.of("root");
  }

  @InitCall
  @ExportSymbol
  @IfConfig("CONFIG_STORE=h2")
  @IfClass("org.h2.Driver")
  static Store inH2() {
    return List::of;
  }

  @InitCall
  static void greet(@Symbol Store store, @Symbol("motd") Optional<String> motd) {
    System.out.println(motd.orElse("hello") + " " + store.users());
  }

  public static void main(String[] args) {
    Registry.configure(kernel -> kernel.provide("motd", String.class, "welcome").strict());
    Registry.runAll(args);
    for (SectionEntry<Command> entry : Registry.section(Command.class).entries()) {
      System.out.println(entry.keys() + " " + entry.annotation(Cmd.class).orElseThrow().help());
    }
    Registry.section(Command.class).match("count").orElseThrow().get().run(List.of());
  }
}
