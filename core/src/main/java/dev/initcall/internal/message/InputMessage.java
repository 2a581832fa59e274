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
      "%s: %s counts as %s, because only the first letter of its value is read, as in Linux; write y, m or n"),
  CONFIG_TWO_SETTINGS(
      "%s: the value seems to hold a second setting, which is not applied; write one setting a line, or put the value in double quotes"),
  ORDER_LINE("%s: not a package or class name; write one name a line, without wildcards"),
  COMMAND_LINE_TOO_LONG(
      "the command line is longer than the limit of 1 MiB; pass the name of a file instead"),
  COMMAND_LINE_QUOTE("the command line has no closing quote; add one to the word at column %s"),
  QUOTED_AS_A_WHOLE(
      "the whole text is in quotes, which an env file or a Compose list keeps; remove them, and quote only a value, as in name=\"a b\""),
  NOT_A_NAME(
      "%s: \"%s\" is not a package or class name; give each name by itself, without wildcards"),
  NOT_A_SETTING("\"%s\" is not a configuration symbol; use ASCII letters, digits and '_'"),
  NEITHER_ON_NOR_OFF("%s: %s is neither on nor off; set it to y or n, or read it with get"),
  BAD_TIMEOUT("the stop timeout is %s; give a number of seconds above zero, such as 30 or 0.5"),
  NO_SETTING_VALUE(
      "word %s is not one symbol with its value; write words such as CONFIG_A=y or CONFIG_B=\"a b\", with spaces between them, straight double quotes and no escapes"),
  UNKNOWN_PROPERTY("%s is no setting of initcall, so it has no effect; correct or remove it%s"),
  UNACCEPTED_VALUE(
      "%s gives %s a value that no @IfConfig accepts; unless it is meant for a module, write one of: %s, or n for none"),
  PLUGINS_WITHOUT_TABLE(
      "no jar in the plugin folder %s adds a table, so nothing in it runs; build the plugins with initcall-processor, or name their packages in initcall.scan"),
  BAD_PROPERTY("%s: %s"),
  NOT_A_SWITCH(
      "%s depends on %s, whose value from %s is neither on nor off; set it to y, m or n, or compare it with a value"),
  NOT_A_BOOLEAN("not a boolean; write y/n, yes/no, 1/0, on/off or true/false"),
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
}
