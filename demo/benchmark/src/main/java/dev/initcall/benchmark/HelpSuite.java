package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lists the names and help of 1,000 commands in 20 jars: from the tables, or by asking each. */
final class HelpSuite {
  private static final int COMMANDS = 1000;
  private static final int PER_JAR = 50;

  private HelpSuite() {}

  static void run(Path folder, Race race) throws IOException {
    Project app =
        Plugins.api(folder.resolve("app"))
            .add("app.Command", "public interface Command { String name(); String help(); }")
            .add(
                "app.Cmd",
                "@Section(type = Command.class) public @interface Cmd { @AliasFor(annotation = Match.class) String[] value(); String help(); }")
            .add(
                "app.Help",
                "class Help { static void list(String name, String help) { if (help.endsWith(name)) Tally.add(Integer.parseInt(name)); } }");
    Plugins.addMain(
        app,
        "ByTable",
        "for (var entry : Registry.section(Command.class).entries()) Help.list(entry.keys().get(0), entry.annotation(Cmd.class).orElseThrow().help());");
    Plugins.addMain(
        app,
        "ByAsking",
        "for (Command each : ServiceLoader.load(Command.class)) Help.list(each.name(), each.help());");
    List<Path> jars = new ArrayList<>(List.of(app.jar()));
    for (int first = 0; first < COMMANDS; first += PER_JAR) {
      jars.add(
          commands(new Project(folder.resolve("commands" + first)).dependsOn(jars.get(0)), first));
    }
    List<Path> withRuntime = new ArrayList<>(jars);
    withRuntime.addAll(1, Product.plainRuntime());

    String proof = Plugins.proof(COMMANDS);
    List<Contestant> ways =
        List.of(
            Contestant.java(Plugins.INITCALL, withRuntime, proof, "app.ByTable"),
            Contestant.java(Plugins.SERVICE_LOADER, jars, proof, "app.ByAsking"));
    race.run(ways).print(ways, Race.MILLIS);
  }

  private static Path commands(Project project, int first) throws IOException {
    List<String> names = new ArrayList<>();
    for (int id = first; id < first + PER_JAR; id++) {
      String name = "commands.p" + id / 10 + ".C" + id;
      names.add(name);
      project.add(
          name,
          """
          @app.Cmd(value = "%1$s", help = "runs %1$s") public class C%1$s implements app.Command {
            public String name() { return "%1$s"; }
            public String help() { return "runs %1$s"; }
          }"""
              .formatted(id));
    }
    project.compile().succeeded();
    Plugins.list(project, "META-INF/services/app.Command", names);
    return project.pack();
  }
}
