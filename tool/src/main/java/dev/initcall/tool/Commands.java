package dev.initcall.tool;

import dev.initcall.tool.graph.BootLog;
import dev.initcall.tool.graph.Picture;
import dev.initcall.tool.graph.Timeline;
import dev.initcall.tool.index.Indexer;
import dev.initcall.tool.inspect.ClassPath;
import dev.initcall.tool.inspect.SectionMap;
import dev.initcall.tool.inspect.SymbolList;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.link.LinkSpec;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    try (Application application = options.open()) {
      SectionMap map = application.map();
      out.append(json ? map.json() : map.text()).flush();
      return report(map.verdict(), err);
    }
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
    try (Application application = options.open()) {
      SymbolList symbols = application.nm();
      out.append(json ? symbols.json() : symbols.text()).flush();
      return report(symbols.verdict(), err);
    }
  }

  @Command(
      name = "check",
      description = "Finds link problems, classes that no table holds, and stale entries.",
      footer = "  initcall check --class-path 'app.jar:lib/*' --config .config")
  int check(@Mixin ApplicationOptions options) throws Exception {
    try (Application application = options.open()) {
      return summarise(application.check());
    }
  }

  @Command(
      name = "index",
      description = "Writes the tables for classes that were compiled without the processor.",
      footer = "  initcall index build/classes --class-path 'lib/*' -Ainitcall.config=.config")
  int index(
      @Parameters(paramLabel = "CLASS_FOLDER", description = "Its earlier tables are replaced.")
          Path folder,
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
    List<Path> libraries = ClassPath.parse(String.join(File.pathSeparator, classPath));
    return summarise(new Indexer(List.of(folder), libraries, folder).indexAgain(config, indexed));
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
    Timeline timeline = BootLog.read(BootLog.load(log));
    if (timeline.calls().isEmpty()) {
      err.println("error: " + ToolMessage.NO_TRACE.format(log));
      return Main.PROBLEMS;
    }
    if (Files.isDirectory(output)
        || (!log.equals("-") && Files.exists(output) && Files.isSameFile(Path.of(log), output))) {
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
          Path output,
      @Option(
              names = "--jvm-option",
              paramLabel = "OPTION",
              description = "A JVM option that the application always runs with.")
          @Nullable List<String> jvmOptions)
      throws Exception {
    try (Application application = options.open()) {
      LinkSpec target =
          new LinkSpec(mainClass, output, jvmOptions == null ? List.of() : jvmOptions);
      Application.Linked linked = application.link(target, out::println);
      if (summarise(linked.verdict()) != Main.FINE) {
        err.println("error: " + ToolMessage.NOT_LINKED.format());
        return Main.PROBLEMS;
      }
      linked.warnings().forEach(warning -> err.println("warning: " + warning));
      out.println("linked; start it with " + output.resolve("run"));
      return Main.FINE;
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
