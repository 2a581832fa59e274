package dev.initcall.tool.inspect;

import java.util.List;

/** The problems of an application. Errors fail a build, and warnings do not. */
public record Verdict(List<String> errors, List<String> warnings) {
  public boolean passed() {
    return errors.isEmpty();
  }

  public String summary() {
    return passed() && warnings.isEmpty()
        ? "no problems found"
        : errors.size() + " error(s), " + warnings.size() + " warning(s)";
  }
}
