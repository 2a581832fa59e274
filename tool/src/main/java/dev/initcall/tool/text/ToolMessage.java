package dev.initcall.tool.text;

import dev.initcall.internal.message.Message;

/** The problems that the tool and the build plugins report besides those of the runtime. */
public enum ToolMessage implements Message {
  EMPTY_CLASS_PATH("the class path %s has no jar; name the application's"),
  SHARE_OPTION("--share: \"%s\" is not a package name; give names such as com.acme.api"),
  PROVIDED_TYPE(
      "--provide %s: the class path has no class \"%s\"; give its full name, or leave it out"),
  MODULE_LACKS_PROCESSOR(
      "%s was compiled without initcall-processor, so its entries are lost; add these lines to"
          + " its %s, and rebuild it from clean:%n%n%s"),
  NOT_COMPILED("%s does not exist; compile the project first, as in: mvn compile initcall:check"),
  CORE_NOT_ON_CLASS_PATH(
      "the class path has no initcall-core, or no initcall-annotations; add both"),
  MAIN_NOT_LOADED("the main class %s cannot be loaded (%s); correct the name, or add its jar"),
  NO_MAIN_METHOD("the main class %s has no main method; name a class that has"),
  OUTPUT_PATH("%s has a '%s', which no class path can; choose another folder"),
  OUTPUT_IS_INPUT("the output folder %s is on the class path; choose another folder"),
  FOREIGN_FOLDER("%s was not written by initcall link; name a new or empty folder"),
  NO_MAIN_CLASS(
      "no main class is named; set mainClass in the configuration of the initcall plugin"),
  NOT_LINKED("nothing was written; mend the errors above"),
  USERS_FILE(
      "link did not write %s, and will not overwrite it; move it away, or choose another folder"),
  FOLDER_BUSY("another link is writing %s; try again when it has ended"),
  JVM_OPTION("java does not start with the options %s; correct them. It said:%n%s"),
  OPTION_NOT_CHECKED(
      "%s names a path that does not exist here, so the check went without it; correct it, unless"
          + " it exists where the application runs"),
  FOLDER_IN_USE(
      "a process runs from %s, so its files stay, and run starts the new ones in %s; the next link"
          + " removes what no process needs"),
  CHANGED_JAR(
      "%s has changed since linking, so this start is slower, or it is gone, and its plugins with it; run initcall link again"),
  NO_CKSUM(
      "cksum did not run, so the jars were not compared and this start is slower; put it on the PATH"),
  OPEN_CLASS_PATH(
      "the Class-Path of %s names %s, which does not exist here, so every start searches for tables and is slower; remove it, unless it exists where the application runs"),
  SIGNED_CLASS_PATH(
      "the Class-Path of %s names %s, which would not be the linked copy, and link cannot change a signed jar; sign it without that header, or link an unsigned copy"),
  BOOT_CLASS_PATH(
      "link does not copy the jars that Boot-Class-Path names in the executable jar's manifest, so they may be missing; give them with --jvm-option=-Xbootclasspath/a:PATH"),
  ARCHIVE_RULED_OUT(
      "%s rules a class archive out, so the application starts no faster than before; drop it if the start matters more"),
  NO_ARCHIVE("this JVM made no class archive, so the application starts slower. It said:%n%s"),
  UNUSED_ARCHIVE(
      "this JVM does not use its archive of %s, so the application starts slower;"
          + " with JDK 17, link into a path without spaces or letters beyond ASCII"),
  NO_CLASS_FOLDER("%s is not a folder; name the compiler's output folder"),
  NEEDS_JDK("index compiles the tables for Java %d, and %s cannot; run it on JDK %1$d or later"),
  BAD_CLASS_FILE("%s cannot be indexed, since %s; compile it again, and name the output folder"),
  TYPE_NOT_FOUND(
      "%s uses %s, which is not on the class path and may make it an entry; give the class path"
          + " that it was compiled with"),
  CONFIG_DROPPED(
      "the earlier table of %s was written with -Ainitcall.config; give that option again, with an"
          + " empty file if you want no configuration"),
  TABLES_NOT_COMPILED("javac says: %s; give the class path that the classes were compiled with"),
  NO_LOG("%s: no such file; correct the path"),
  NO_TRACE(
      "%s has no initcall lines; boot with the parameter initcall_debug, and save standard error"
          + " as UTF-8"),
  PICTURE_PATH("%s is a folder or the log itself; name a new .svg file"),
  TOOL_FAILED("cannot go on (%s); check the paths, their permissions and the disk");

  private final String template;

  ToolMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
