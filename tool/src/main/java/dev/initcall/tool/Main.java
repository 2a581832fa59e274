package dev.initcall.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.message.BadInputException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** Picks the command, and turns whatever goes wrong into a sentence and an exit code. */
@Command(
    name = "initcall",
    description = "Shows, checks and links the initcall tables of an application.",
    scope = CommandLine.ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    usageHelpWidth = 100,
    subcommands = {
      MapCommand.class,
      NmCommand.class,
      CheckCommand.class,
      BootgraphCommand.class,
      LinkCommand.class
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:fine", "1:problems found", "2:wrong call"},
    footerHeading = "%nExamples:%n",
    footer = {"  initcall map --class-path 'app.jar:lib/*'", "  initcall link --help"})
public final class Main {
  static final int FINE = 0;
  static final int PROBLEMS = 1;
  static final int WRONG_CALL = 2;

  // The commands print the runtime's warnings themselves. A logger that nobody holds is forgotten.
  private static final Logger RUNTIME_LOG = Logger.getLogger("dev.initcall");

  private Main() {}

  /** Runs one command. It exits the JVM only on failure, so a build can call it in its own. */
  public static void main(String[] args) {
    int exitCode =
        run(
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            args);
    if (exitCode != FINE) {
      System.exit(exitCode);
    }
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    RUNTIME_LOG.setLevel(Level.OFF);
    try {
      return new CommandLine(new Main())
          .setOut(out)
          .setErr(err)
          .setParameterExceptionHandler((e, given) -> wrongCall(e, err))
          .setExecutionExceptionHandler((e, command, parsed) -> failure(e, err))
          .execute(args);
    } finally {
      RUNTIME_LOG.setLevel(null);
      out.flush();
    }
  }

  private static int wrongCall(ParameterException e, PrintWriter err) {
    err.println("error: " + e.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return WRONG_CALL;
  }

  private static int failure(Exception e, PrintWriter err) {
    if (e instanceof BadInputException || e instanceof InvalidPathException) {
      err.println("error: " + e.getMessage());
      return WRONG_CALL;
    }
    err.println("error: cannot go on (" + e + "); check the paths, their permissions and the disk");
    return PROBLEMS;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"initcall " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
