package dev.initcall.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.tool.graph.BootLog;
import dev.initcall.tool.graph.Picture;
import dev.initcall.tool.graph.Timeline;
import dev.initcall.tool.index.IndexJob;
import dev.initcall.tool.inspect.Application;
import dev.initcall.tool.inspect.ClassPath;
import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.inspect.Listing;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.link.LinkJob;
import dev.initcall.tool.text.ToolMessage;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands. Each takes its options, prints a result and returns the exit code. */
@Command(
    name = "initcall",
    description = "Shows, checks, writes and links the initcall tables of an application.",
    scope = picocli.CommandLine.ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    usageHelpWidth = 100,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:fine", "1:problems found", "2:wrong call"},
    footerHeading = "%nExamples:%n",
    footer = {"  initcall map --class-path 'app.jar:lib/*'", "  initcall link --help"})
record Commands(PrintWriter out, PrintWriter err) {
  @Command(
      name = "map",
      description = "Lists every section in order, with each entry and its jar.",
      footer = {
        "  initcall map --class-path 'lib/*' --order link-order.txt > initcall.map",
        "  initcall map --class-path 'lib/*' --config .config --json"
      })
  int map(
      @Mixin ApplicationOptions options,
      @Option(names = "--json", description = "Print JSON instead of text.") boolean json)
      throws Exception {
    return list(options, Application::map, json);
  }

  @Command(
      name = "nm",
      description = {
        "Lists who defines and who uses each symbol.",
        "T function, D data, W weak definition, U reference, w weak reference, - switched off."
      },
      footer = "  initcall nm --class-path 'lib/*' | grep ' schedule '")
  int nm(
      @Mixin ApplicationOptions options,
      @Option(names = "--json", description = "Print JSON instead of text.") boolean json)
      throws Exception {
    return list(options, Application::nm, json);
  }

  @Command(
      name = "check",
      description = "Finds link problems, classes that no table holds, and stale entries.",
      footer = "  initcall check --class-path 'app.jar:lib/*' --config .config")
  int check(@Mixin ApplicationOptions options) throws Exception {
    return summarise(new Job.Check(options.spec()).run(out::println));
  }

  @Command(
      name = "index",
      description = "Writes the tables for classes that were compiled without the processor.",
      footer = "  initcall index build/classes --class-path 'lib/*' -Ainitcall.config=.config")
  int index(
      @Parameters(paramLabel = "CLASS_FOLDER", description = "Its earlier tables are replaced.")
          File folder,
      @Option(
              names = {"--class-path", "-cp"},
              required = true,
              paramLabel = "PATH",
              description = "The jars and folders that the classes were compiled with.")
          List<String> classPath,
      @Option(
              names = "-Ainitcall.config",
              paramLabel = "FILE",
              description = "The configuration at build time, as for the processor.")
          @Nullable String config,
      @Option(
              names = "-Ainitcall.index",
              paramLabel = "ANNOTATION,...",
              description = "Annotations whose classes are listed, as for the processor.")
          @Nullable String indexed)
      throws Exception {
    List<File> libraries = ClassPath.parse(classPath);
    return summarise(new IndexJob(List.of(folder), libraries, folder, config, indexed).runAgain());
  }

  @Command(
      name = "bootgraph",
      description = "Draws a timeline from the output of initcall_debug, ours or Linux's.",
      footer = {
        "  java -Dinitcall.cmdline=initcall_debug -jar app.jar 2> boot.log",
        "  initcall bootgraph boot.log --output boot.svg",
        "  dmesg | initcall bootgraph - --output linux.svg"
      })
  int bootgraph(
      @Parameters(paramLabel = "LOG", description = "The log, or - for standard input.") String log,
      @Option(
              names = {"--output", "-o"},
              required = true,
              paramLabel = "FILE.svg",
              description = "Where to write the picture.")
          Path output)
      throws Exception {
    boolean isPiped = log.equals("-");
    if (!isPiped && (!new File(log).exists() || new File(log).isDirectory())) {
      throw ToolMessage.NO_LOG.refusal(log);
    }
    Timeline timeline;
    try (InputStream in = isPiped ? System.in : Files.newInputStream(Path.of(log))) {
      timeline = BootLog.read(new BufferedReader(new InputStreamReader(in, UTF_8)).lines());
    }
    if (timeline.calls().isEmpty()) {
      err.println("error: " + ToolMessage.NO_TRACE.format(log));
      return Main.PROBLEMS;
    }
    if (Files.isDirectory(output)
        || (!isPiped && Files.exists(output) && Files.isSameFile(Path.of(log), output))) {
      throw ToolMessage.PICTURE_PATH.refusal(output);
    }
    Files.createDirectories(output.toAbsolutePath().getParent());
    Files.writeString(output, Picture.of(timeline));
    out.println("wrote " + output + ": " + timeline.summary());
    return Main.FINE;
  }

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
  int link(
      @Mixin ApplicationOptions options,
      @Option(
              names = "--main",
              required = true,
              paramLabel = "CLASS",
              description = "The class with the main method.")
          String mainClass,
      @Option(
              names = {"--output", "-o"},
              required = true,
              paramLabel = "DIR",
              description = "A new or empty folder, or one that link wrote.")
          File output,
      @Option(
              names = "--jvm-option",
              paramLabel = "OPTION",
              description = "A JVM option that the application always runs with.")
          @Nullable List<String> jvmOptions)
      throws Exception {
    List<String> stored = jvmOptions == null ? List.of() : jvmOptions;
    Job link = new LinkJob(options.spec(), mainClass, output, stored, /* jarNames= */ Map.of());
    if (report(link.run(out::println), err) != Main.FINE) {
      err.println("error: " + ToolMessage.NOT_LINKED.format());
      return Main.PROBLEMS;
    }
    out.println("linked; start it with " + new File(output, "run"));
    return Main.FINE;
  }

  private int list(ApplicationOptions options, Function<Application, Listing> what, boolean json)
      throws IOException {
    try (Application application = Application.open(options.spec())) {
      Listing listing = what.apply(application);
      out.append(json ? listing.json() : listing.text()).flush();
      return report(application.linkVerdict(), err);
    }
  }

  private int summarise(Verdict verdict) {
    int exitCode = report(verdict, out);
    out.println(verdict.summary());
    return exitCode;
  }

  private static int report(Verdict verdict, PrintWriter to) {
    verdict.lines().forEach(to::println);
    return verdict.passed() ? Main.FINE : Main.PROBLEMS;
  }
}
