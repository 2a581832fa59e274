package dev.initcall.internal.message;

/** A user's file or command line is malformed. The message names the place, cause and fix. */
public final class BadInputException extends Exception {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 80;

  public BadInputException(String message) {
    super(message);
  }

  /** Returns the start of a text that may be megabytes long. */
  public static String excerpt(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
