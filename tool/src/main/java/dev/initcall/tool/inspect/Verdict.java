package dev.initcall.tool.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The problems of an application. Errors fail a build, and warnings do not. */
public record Verdict(List<String> errors, List<String> warnings) {
  /** Copies the lists, so that problems can be added. */
  public Verdict {
    errors = new ArrayList<>(errors);
    warnings = new ArrayList<>(warnings);
  }

  public boolean passed() {
    return errors.isEmpty();
  }

  /** Returns the errors and then the warnings, each after the word that says which it is. */
  public List<String> lines() {
    return Stream.concat(
            errors.stream().map("error: "::concat), warnings.stream().map("warning: "::concat))
        .toList();
  }

  public String summary() {
    return passed() && warnings.isEmpty()
        ? "no problems found"
        : errors.size() + " error(s), " + warnings.size() + " warning(s)";
  }
}
