package dev.initcall.tool;

import dev.initcall.Problem;
import dev.initcall.internal.message.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@link Kernel#check}, for a build. */
@Command(
    name = "check",
    description = "Finds link problems, classes that no table holds, and stale entries.",
    footer = "  initcall check --class-path 'app.jar:lib/*' --config .config")
final class CheckCommand extends Subcommand {
  @Mixin ApplicationOptions options = new ApplicationOptions();

  @Override
  public Integer call() throws BadInputException, IOException {
    try (Application application = options.open()) {
      return report(application.check(), out());
    }
  }

  /** Gives the exit code, which warnings do not change. */
  static int report(List<Problem> problems, PrintWriter out) {
    problems.forEach(out::println);
    long errors = problems.stream().filter(Problem::isError).count();
    out.println(
        problems.isEmpty()
            ? "no problems found"
            : errors + " error(s), " + (problems.size() - errors) + " warning(s)");
    return errors == 0 ? Main.FINE : Main.PROBLEMS;
  }
}
