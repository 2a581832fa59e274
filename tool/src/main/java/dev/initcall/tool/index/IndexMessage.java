package dev.initcall.tool.index;

import dev.initcall.internal.message.Message;

/** The problems that {@code index} reports besides those of the processor. */
enum IndexMessage implements Message {
  NO_CLASS_FOLDER("%s is not a folder; name the compiler's output folder"),
  NEEDS_JDK("index compiles the tables for Java %d, and %s cannot; run it on JDK %1$d or later"),
  BAD_CLASS_FILE("%s cannot be indexed, since %s; compile it again, and name the output folder"),
  TYPE_NOT_FOUND(
      "%s uses %s, which is not on the class path and may make it an entry; give the class path"
          + " that it was compiled with"),
  CONFIG_DROPPED(
      "the earlier table of %s was written with -Ainitcall.config; give that option again, with an"
          + " empty file if you want no configuration"),
  TABLES_NOT_COMPILED("javac says: %s; give the class path that the classes were compiled with");

  private final String template;

  IndexMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
