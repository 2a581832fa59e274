package dev.initcall.internal.message;

/** What can be wrong with a file or a command line that a user gives. */
public enum InputMessage implements Message {
  NO_SUCH_FILE("%s: no such file; correct the path"),
  NO_SUCH_DIRECTORY("%s: no such directory; name the one that holds the jars"),
  UNREADABLE_FILE("%s: cannot be read (%s); check its kind and its permissions"),
  FILE_TOO_LARGE("%s: larger than the limit of 16 MiB; check that it is the right file"),
  EMPTY_FILE("%s is empty, so it sets nothing; if that is meant, put a '#' comment in it"),
  NOT_UTF8("%s: not UTF-8 text; save it as UTF-8"),
  NOT_A_JAR("%s: not a jar, or truncated (%s); copy or build it again"),
  COLOUR_CODES("%s: the line has a terminal's colour codes; save the file without them"),
  CONFIG_LINE("%s: no '=' in this line; write CONFIG_NAME=value, or start a comment with '#'"),
  CONFIG_NAME("%s: a symbol's name is ASCII letters, digits and '_'; correct the name"),
  CONFIG_CASE("%s: letter case matters in a symbol's name; write CONFIG_ in capitals"),
  CONFIG_QUOTES("%s: a string needs straight double quotes; write \" at both ends"),
  CONFIG_OPEN_STRING("%s: the string has no closing quote; add one"),
  CONFIG_AFTER_STRING(
      "%s: text follows the closing quote; remove it, or write an inner quote as \\\""),
  CONFIG_AFTER_UNSET(
      "%s: text follows \"is not set\", so the line is only a comment; remove that text, or start it with '#'"),
  CONFIG_FIRST_LETTER(
      "%s=%s counts as %s, because only its first letter is read, as in Linux; write y, m or n"),
  ORDER_LINE("%s: not a package or class name; write one name a line, without wildcards"),
  COMMAND_LINE_TOO_LONG(
      "the command line is longer than the limit of 1 MiB; pass the name of a file instead"),
  COMMAND_LINE_QUOTE("the command line has no closing quote; add one to the word at column %s: %s"),
  NOT_A_NAME(
      "%s: \"%s\" is not a package or class name; give each name by itself, without wildcards"),
  NOT_A_SETTING("\"%s\" is not a configuration symbol; use ASCII letters, digits and '_'"),
  NEITHER_ON_NOR_OFF("%s=%s is not y, m or n, so it is neither on nor off; read it with get"),
  BAD_TIMEOUT("the stop timeout is %s; give a number of seconds above zero, such as 30 or 0.5"),
  NO_SETTING_VALUE(
      "%s is not one symbol with its value; write words such as CONFIG_A=y, with spaces between them"),
  BAD_PROPERTY("%s: %s"),
  NOT_A_SWITCH(
      "%s depends on %s, whose value is not y, m or n; compare it with a value, or set it to one of those instead of %s"),
  NOT_A_BOOLEAN("not a boolean; write y/n, 1/0, on/off or true/false"),
  NOT_A_NUMBER("not a number; write a whole one, as in 42, -7 or 0x2a"),
  NUMBER_RANGE("out of range; write a number that fits %s signed bits");

  private final String template;

  InputMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  /** Returns this message as an exception. */
  public BadInputException refusal(Object... arguments) {
    return new BadInputException(format(arguments));
  }

  /** Returns this message about one line of a file: {@code FILE:LINE:}, the fault, and the line. */
  public String about(String file, int number, String line) {
    return format(file + ":" + number) + ": " + BadInputException.excerpt(line);
  }
}
