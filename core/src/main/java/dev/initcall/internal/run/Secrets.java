package dev.initcall.internal.run;

import dev.initcall.internal.jvm.Log;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the values of settings out of exceptions that users' code throws, since a value may be a
 * password. An exception that shows none is left as it is.
 */
public final class Secrets {
  /** The length from which a text is hidden. One like {@code 80} is in many messages by chance. */
  private static final int SHORTEST = 4;

  /**
   * Below this length a value is hidden only as a whole word. So {@code file} stays in "profile"
   * and in "java.nio.file".
   */
  private static final int SHORTEST_INSIDE_WORD = 6;

  private static final int MOST_EXCEPTIONS = 100;

  /** Replaces an exception whose message showed a value. It has the same stack trace. */
  public static final class Redacted extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Redacted(String text, @Nullable Throwable cause) {
      super(text, cause);
    }

    /** The message starts with the name of the original's class, so this adds no other. */
    @Override
    @SuppressWarnings("OverrideThrowableToString")
    public String toString() {
      return String.valueOf(getMessage());
    }
  }

  private final Map<String, String> namesByValue;
  private final @Nullable String parameterValue;
  private int exceptionsRead;

  private Secrets(Map<String, String> namesByValue, @Nullable String parameterValue) {
    this.namesByValue = namesByValue;
    this.parameterValue = parameterValue;
  }

  /** Replaces each whole value by the name of its setting. */
  static Throwable hideValues(Throwable error, Map<String, String> namesByValue) {
    return new Secrets(namesByValue, null).redact(error);
  }

  /**
   * Cleans the exception of a boot parameter's handler. A handler may have split the value up, so a
   * message that has even a piece of the value is left out.
   */
  public static Throwable hideParameter(Throwable error, String value) {
    return new Secrets(Map.of(), value).redact(error);
  }

  private Throwable redact(Throwable error) {
    String name = error.getClass().getName();
    if (++exceptionsRead > MOST_EXCEPTIONS) {
      return new Redacted(name, null); // Causes can form a cycle.
    }
    Throwable cause = error.getCause() == null ? null : redact(error.getCause());
    List<Throwable> suppressed = new ArrayList<>();
    for (Throwable each : error.getSuppressed()) {
      suppressed.add(redact(each));
    }
    String message = Log.textOf(error).replace(name, "");
    // The JVM's messages about classes hold no setting, unless a static initialiser threw.
    boolean isAboutClass =
        (error instanceof LinkageError || error instanceof ClassNotFoundException)
            && !(error instanceof ExceptionInInitializerError);
    String shown = isAboutClass ? message : redact(message);
    if (shown.equals(message)
        && Objects.equals(cause, error.getCause())
        && suppressed.equals(List.of(error.getSuppressed()))) {
      return error;
    }
    Throwable copy = new Redacted(name + shown, cause);
    copy.setStackTrace(error.getStackTrace());
    for (Throwable each : suppressed) {
      copy.addSuppressed(each);
    }
    return copy;
  }

  private String redact(String message) {
    if (parameterValue != null && sharesPiece(message, parameterValue)) {
      return ", whose message is left out because it shows the value";
    }
    String shown = message;
    // One value may contain another, as a URL contains a host. So the longest is hidden first.
    Map<String, String> left = new HashMap<>(namesByValue);
    for (String value = longestIn(shown, left);
        value.length() >= SHORTEST;
        value = longestIn(shown, left)) {
      String pattern = Pattern.quote(value);
      if (value.length() < SHORTEST_INSIDE_WORD) {
        pattern = "(?<!\\w|\\w\\.)" + pattern + "(?!\\w|\\.\\w)";
      }
      String mask = "<the value of " + left.remove(value) + ">";
      shown = shown.replaceAll(pattern, Matcher.quoteReplacement(mask));
    }
    return shown;
  }

  private static String longestIn(String message, Map<String, String> namesByValue) {
    String longest = "";
    for (String value : namesByValue.keySet()) {
      if (value.length() > longest.length() && message.contains(value)) {
        longest = value;
      }
    }
    return longest;
  }

  private static boolean sharesPiece(String message, String value) {
    Set<String> pieces = piecesOf(value);
    return pieces.isEmpty()
        ? !value.isBlank() && message.contains(value)
        : !Collections.disjoint(pieces, piecesOf(message));
  }

  /** Returns the short words of a text, and each run of four letters in the longer ones. */
  private static Set<String> piecesOf(String text) {
    Set<String> pieces = new HashSet<>();
    for (String word : text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+", -1)) {
      for (int start = 0; start == 0 || start + SHORTEST <= word.length(); start++) {
        pieces.add(word.substring(start, Math.min(word.length(), start + SHORTEST)));
      }
    }
    pieces.remove("");
    return pieces;
  }
}
