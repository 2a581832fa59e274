package dev.initcall.tool.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Says what JVM options mean for the table list and the class archive. The patterns are a shell's,
 * because {@code run} applies them to the options of each start.
 */
final class JvmOptions {
  /** The variables from which a JVM takes options by itself. */
  static final List<String> VARIABLES =
      List.of("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS");

  /** These may bring code that was not linked, and so tables that the list lacks. */
  static final List<String> ADDING_CODE =
      List.of(
          "-javaagent:*",
          "-Xbootclasspath*",
          "--add-modules*",
          "--*module-path*",
          "--patch-module*",
          "-p",
          "@*",
          "-XX:VMOptionsFile=*",
          "-Djava.system.class.loader=*");

  /** These keep a JVM from using our archive, although they look like harmless ones. */
  static final List<String> AGAINST_ARCHIVE =
      List.of(
          "-Djava.security.manager*",
          "-Djdk.module.*",
          "-Xshare*",
          "-XX:*SharedArchive*",
          "-XX:*ClassList*",
          "-XX:ArchiveClasses*",
          "-XX:*AOT*",
          "-agent*");

  /**
   * An archive made without these still works with them. Any other option drops the archive, since
   * a JVM that rejects one does not fall back on its own, and starts slower than with none. A heap
   * of 32 GB or more needs another archive.
   */
  private static final List<String> HARMLESS =
      List.of(
          "-D*",
          "-Xlog*",
          "-verbose*",
          "-ea*",
          "-da*",
          "-enableassertions*",
          "-server",
          "-Xss*",
          "-Xm[sx][1-9][gG]",
          "-Xm[sx][12][0-9][gG]",
          "-Xm[sx]3[01][gG]",
          "-Xm[sx]??[mM]",
          "-Xm[sx]???[mM]",
          "-Xm[sx]????[mM]",
          "-Xm[sx][12]????[mM]",
          "-XX:+UseG1GC",
          "-XX:+UseSerialGC",
          "-XX:+UseParallelGC",
          "-XX:*Tiered*",
          "-XX:*OnOutOfMemoryError*",
          "-XX:HeapDumpPath=*",
          "-XX:ErrorFile=*",
          "-XX:MaxMetaspaceSize=*",
          "-XX:MaxDirectMemorySize=*",
          "-XX:MaxGCPauseMillis=*",
          "-XX:ActiveProcessorCount=*",
          "-XX:?UsePerfData",
          "-XX:?OmitStackTraceInFastThrow");

  /** Only an AOT cache depends on these. The last pattern is the value of an option. */
  private static final List<String> OPENING =
      List.of("--add-opens*", "--add-exports*", "[a-z]*/*=*");

  /** These may need files, ports or memory that exist only where the application is to run. */
  private static final List<String> LOCAL =
      List.of("-D*", "-Xlog*", "-XX:StartFlightRecording*", "-Xms*", "-XX:+AlwaysPreTouch");

  private JvmOptions() {}

  static List<String> harmless() {
    return ClassArchive.IS_AOT
        ? HARMLESS
        : Stream.concat(HARMLESS.stream(), OPENING.stream()).toList();
  }

  /** Returns an option with which no archive is made. The JDK's own modules may be added. */
  static Optional<String> rulingOutArchive(List<String> options) {
    return options.stream().filter(JvmOptions::rulesOutArchive).findFirst();
  }

  static boolean addsCode(List<String> options) {
    return options.stream().anyMatch(option -> matches(option, ADDING_CODE));
  }

  static List<String> forRehearsal(List<String> options) {
    return options.stream().filter(option -> !matches(option, LOCAL)).toList();
  }

  /**
   * Returns the options that can be tried here, to see whether a JVM starts with them. A log goes
   * without its file. Beside an option that may name a file or a port, only {@code -X} options are
   * tried, since the other words may be its values.
   */
  static List<String> forTrial(List<String> options) {
    // A file of options may unlock the others, and need not exist here.
    if (options.stream()
        .anyMatch(option -> matches(option, List.of("@*", "-XX:VMOptionsFile=*")))) {
      return List.of();
    }
    boolean onlyX = rulingOutArchive(options).isPresent();
    List<String> trial = new ArrayList<>();
    for (String option : options) {
      if (option.startsWith("-Xlog:")) {
        trial.add(option.replaceFirst("(?s)(-Xlog:[^:]*):.*", "$1"));
      } else if (option.startsWith("-Xms") || !matches(option, LOCAL)) {
        trial.add(option);
      }
    }
    trial.removeIf(option -> onlyX && (!option.startsWith("-X") || rulesOutArchive(option)));
    return trial;
  }

  private static boolean rulesOutArchive(String option) {
    return (matches(option, AGAINST_ARCHIVE) || matches(option, ADDING_CODE))
        && !option.startsWith("--add-modules");
  }

  /** Takes patterns whose only special character is {@code *}. */
  private static boolean matches(String option, List<String> patterns) {
    return patterns.stream()
        .anyMatch(pattern -> option.matches("(?s)\\Q" + pattern.replace("*", "\\E.*\\Q") + "\\E"));
  }
}
