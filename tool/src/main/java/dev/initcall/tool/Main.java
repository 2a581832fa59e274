package dev.initcall.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.LinkException;
import dev.initcall.tool.text.ToolMessage;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Picks the command, and turns whatever goes wrong into a sentence and an exit code. */
public final class Main {
  static final int FINE = 0;
  static final int PROBLEMS = 1;
  static final int WRONG_CALL = 2;

  private Main() {}

  /** Runs one command. It exits the JVM only on failure, so a build can call it in its own. */
  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    int exitCode = run(out, new PrintWriter(System.err, true, UTF_8), args);
    if (exitCode != FINE) {
      System.exit(exitCode);
    }
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      return new CommandLine(new Commands(out, err))
          .setExpandAtFiles(false)
          .setOut(out)
          .setErr(err)
          .setParameterExceptionHandler((e, given) -> wrongCall(e, err))
          .setExecutionExceptionHandler((e, command, parsed) -> failure(e, err))
          .execute(args);
    } finally {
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
    if (e instanceof LinkException || e instanceof InvalidPathException) {
      err.println("error: " + e.getMessage());
      return WRONG_CALL;
    }
    err.println("error: " + ToolMessage.TOOL_FAILED.format(e));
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
