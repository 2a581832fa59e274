package dev.initcall.tool;

import dev.initcall.Registry;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.link.Archive;
import dev.initcall.tool.link.Bundle;
import dev.initcall.tool.link.ReachableClasses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Does ahead of time what every start would otherwise do again. */
@Command(
    name = "link",
    description = {
      "Checks an application, and writes it as a folder that starts fast.",
      "DIR/run passes its arguments on, and takes JVM options from JAVA_OPTS."
    },
    footer = {
      "  initcall link --class-path 'app.jar:lib/*' --main com.acme.Main --output dist",
      "  JAVA_OPTS=-Dinitcall.config=site.config dist/run console=ttyS0"
    })
final class LinkCommand extends Subcommand {
  @Mixin ApplicationOptions options = new ApplicationOptions();

  @Option(
      names = "--main",
      required = true,
      paramLabel = "CLASS",
      description = "The class with the main method.")
  String mainClass = "";

  @Option(
      names = {"--output", "-o"},
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder, or one that link wrote.")
  Path output = Path.of("");

  @Override
  public Integer call() throws BadInputException, IOException, InterruptedException {
    try (Bundle bundle = Bundle.at(output)) {
      List<String> classes;
      // Closed before the folder is written, since the application's jars may be in it.
      try (Application application = options.open()) {
        checkMain(application.loader);
        out().println("[1/3] checking the application");
        if (CheckCommand.report(application.check(), out()) != Main.FINE) {
          err().println("error: nothing was written; mend the errors above");
          return Main.PROBLEMS;
        }
        out()
            .println(
                "[2/3] copying " + application.classPath.size() + " jars and folders to " + output);
        classes = ReachableClasses.from(mainClass, application.link().image(), application.loader);
        bundle.stage(application.classPath, classes);
        bundle.stageSettings(options.configFiles, options.orderFile, options.scanned);
      }
      bundle.install(mainClass);
      out().println("[3/3] archiving " + classes.size() + " classes");
      Archive.write(bundle.folder()).ifPresent(warning -> err().println("warning: " + warning));
    }
    out().println("linked; start it with " + output.resolve("run"));
    return Main.FINE;
  }

  private void checkMain(ClassLoader loader) throws BadInputException {
    if (loader.getResource(Registry.class.getName().replace('.', '/') + ".class") == null) {
      throw new BadInputException(
          "the class path has no initcall-core; add it and its dependencies");
    }
    try {
      Class<?> type = Class.forName(mainClass, false, loader);
      if (Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
          .noneMatch(method -> method.getName().equals("main"))) {
        throw new BadInputException(
            "--main: " + mainClass + " has no main method; name a class that has");
      }
    } catch (ClassNotFoundException | LinkageError e) {
      throw new BadInputException(
          "--main: "
              + mainClass
              + " cannot be loaded from the class path; correct the name, or add its jar"
              + (e instanceof LinkageError ? " (" + e + ")" : ""));
    }
  }
}
