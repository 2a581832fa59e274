package dev.initcall.junit;

import static java.util.stream.Collectors.joining;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.PlannedCall;
import dev.initcall.Problem;
import dev.initcall.SectionEntry;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext.Store;

/**
 * Finds the misspelt names in the {@link InitCallTest} of a strict test. {@link Kernel#check} knows
 * them, but reads the whole class path, so it is asked as seldom as possible.
 */
final class NameCheck {
  private static final String UNMATCHED =
      "(?s)\\[InitCall(Unmatched|Misspelt)Name] (in|ex)clude .*";
  private static final Pattern UNKNOWN_PARAMETER =
      Pattern.compile("\\[InitCallUnknownParameter].*(\\. The nearest name is .*)");
  private static final String UNTESTED = "[InitCallUntestedSetting]";

  private NameCheck() {}

  /**
   * Throws if an {@code include} or {@code exclude} matches no entry. A symbol in {@code set} that
   * no entry tests only gets a warning, since the code under test may read it.
   *
   * @param earlierChecks keeps the result for all tests with the same loader and annotation
   */
  static void run(TestSettings settings, Kernel kernel, Store earlierChecks) {
    InitCallTest test = settings.annotation();
    if (test.strict() && !isRightWithoutCheck(test, kernel)) {
      String faults =
          earlierChecks.getOrComputeIfAbsent(
              List.of(settings.loader(), test), key -> check(settings, kernel), String.class);
      if (!faults.isEmpty()) {
        throw MisuseMessage.BAD_TEST_SETTING.exception(settings.place(), faults);
      }
    }
  }

  /** Throws if a strict test has an argument that no handler took, unless it follows "--". */
  static void requireArgumentsTaken(TestSettings settings, BootReport report) {
    List<String> unknown = report.unknownArguments();
    if (settings.annotation().strict() && !unknown.isEmpty() && !unknown.get(0).equals("--")) {
      String name = unknown.get(0).split("=", 2)[0];
      throw MisuseMessage.ARGUMENT_NOT_TAKEN.exception(
          settings.place(), name, suggestion(name, settings));
    }
  }

  /** Returns the sentence in which {@link Kernel#check} suggests a parameter, or nothing. */
  private static String suggestion(String name, TestSettings settings) {
    try (Kernel unbooted = settings.builder().commandLine(name.replace("\"", "")).build()) {
      return unbooted.check().stream()
          .map(problem -> UNKNOWN_PARAMETER.matcher(problem.message()))
          .filter(Matcher::matches)
          .map(message -> message.group(1))
          .findFirst()
          .orElse("");
    }
  }

  /** Returns whether there are only includes, and the kernel shows an entry for each. */
  private static boolean isRightWithoutCheck(InitCallTest test, Kernel kernel) {
    return test.exclude().length + test.set().length == 0
        && Stream.of(test.include()).allMatch(name -> showsEntryOf(name, kernel));
  }

  private static boolean showsEntryOf(String name, Kernel kernel) {
    return Stream.concat(
            kernel.plan().stream().map(PlannedCall::name),
            kernel.sectionsMatching("*", Object.class).entries().stream().map(SectionEntry::name))
        .anyMatch(entry -> (entry + ".").startsWith(name + "."));
  }

  private static String check(TestSettings settings, Kernel kernel) {
    List<String> messages = kernel.check().stream().map(Problem::message).toList();
    for (String message : messages) {
      if (message.startsWith(UNTESTED)) {
        System.getLogger("dev.initcall")
            .log(Level.WARNING, message + " (" + settings.place() + ")");
      }
    }
    return messages.stream().filter(message -> message.matches(UNMATCHED)).collect(joining("; "));
  }
}
