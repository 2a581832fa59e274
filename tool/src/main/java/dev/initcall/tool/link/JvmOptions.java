package dev.initcall.tool.link;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Says what JVM options mean for the table list and the class archive. The patterns are a shell's,
 * because {@code run} also applies them to {@code JAVA_OPTS}.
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

  /** These keep a JVM from using our archive, although {@code run} allows most {@code -D}. */
  static final List<String> AGAINST_ARCHIVE =
      concat(
          List.of(
              "-Djava.security.manager*",
              "-Djdk.module.*",
              "-Xshare*",
              "-XX:*SharedArchive*",
              "-XX:*ClassList*",
              "-XX:ArchiveClasses*",
              "-XX:*AOT*",
              "-agent*"),
          // These two add a module of the JDK, and an AOT cache fits only one set of modules.
          ClassArchive.IS_AOT
              ? List.of("-Dcom.sun.management*", "-XX:StartFlightRecording*")
              : List.of());

  /** Heaps under 32 GB share one layout of objects. A larger heap needs another archive. */
  private static final List<String> SMALL_HEAP =
      List.of(
          "-Xm[sx][1-9][gG]",
          "-Xm[sx][12][0-9][gG]",
          "-Xm[sx]3[01][gG]",
          "-Xm[sx]??[mM]",
          "-Xm[sx]???[mM]",
          "-Xm[sx]????[mM]",
          "-Xm[sx][12]????[mM]");

  private static final List<String> ANY_HEAP = List.of("-Xm[sx]*", "-XX:*HeapSize=*", "-XX:*RAM*");

  /** These rule out an AOT cache, but not AppCDS. The last matches their separate value. */
  private static final List<String> OPENING =
      List.of("--add-opens*", "--add-exports*", "[a-z]*/*=*");

  /** These may need files, ports or memory that exist only where the application is to run. */
  private static final List<String> FOR_TARGET =
      List.of("-D*", "-Xlog*", "-XX:StartFlightRecording*", "-Xms*", "-XX:+AlwaysPreTouch");

  private JvmOptions() {}

  /** Returns patterns of options that fit the archive, besides those in {@code run.template}. */
  static List<String> harmless(List<String> stored) {
    List<String> patterns = ClassArchive.IS_AOT ? List.of() : OPENING;
    boolean mayBeLarge =
        stored.stream().anyMatch(each -> matches(each, ANY_HEAP) && !matches(each, SMALL_HEAP));
    return mayBeLarge ? patterns : concat(patterns, SMALL_HEAP);
  }

  /** Returns the name of an option with which no archive is made. Its value may be a secret. */
  static Optional<String> rulingOutArchive(List<String> options) {
    return options.stream()
        .filter(JvmOptions::rulesOutArchive)
        .map(option -> option.replaceFirst("(?s)=.*", ""))
        .findFirst();
  }

  static boolean addsCode(List<String> options) {
    return options.stream().anyMatch(option -> matches(option, ADDING_CODE));
  }

  /** Returns the options of the JVMs that make the archive and test it. */
  static List<String> forArchive(List<String> options) {
    // Without a maximum, a large initial heap decides which archive fits.
    boolean hasMaximum = options.stream().anyMatch(option -> option.startsWith("-Xmx"));
    Predicate<String> decidesArchive =
        option -> !hasMaximum && option.startsWith("-Xms") && !matches(option, SMALL_HEAP);
    return options.stream().filter(decidesArchive.or(each -> !matches(each, FOR_TARGET))).toList();
  }

  /** Returns the options that can be tried here. A logging option is tried without its file. */
  static List<String> forTrial(List<String> options) {
    return options.stream()
        .filter(
            option -> matches(option, List.of("-Xms*", "-Xlog:*")) || !matches(option, FOR_TARGET))
        .map(option -> option.replaceFirst("(?s)^(-Xlog:[^:]*):.*", "$1"))
        .toList();
  }

  /** Adding modules of the JDK is allowed, since the archive is then made with them. */
  private static boolean rulesOutArchive(String option) {
    return (matches(option, AGAINST_ARCHIVE) || matches(option, ADDING_CODE))
        && !option.startsWith("--add-modules");
  }

  private static boolean matches(String option, List<String> patterns) {
    return patterns.stream()
        .map(pattern -> pattern.replaceAll("[.+]", "\\\\$0").replace("?", ".").replace("*", ".*"))
        .anyMatch(regex -> option.matches("(?s)" + regex));
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
