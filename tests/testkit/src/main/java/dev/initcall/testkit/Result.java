package dev.initcall.testkit;

import java.util.List;

/** How a compiler or a process ended, and what it printed. */
public record Result(int exitCode, String out, String err) {
  /** This result, or a test failure that shows all output. */
  public Result succeeded() {
    if (exitCode != 0) {
      throw new AssertionError("exit code " + exitCode + "\n" + out + err);
    }
    return this;
  }

  /** The lines of standard output. */
  public List<String> lines() {
    return out.lines().toList();
  }
}
