package dev.initcall.tool.link;

import static java.util.stream.Collectors.joining;

import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.CoreAdapter;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives the text of {@code run} and {@code run.cmd}. */
final class Scripts {
  static final String SH = "run";
  static final String CMD = "run.cmd";

  private static final Pattern BLANK = Pattern.compile("\\{\\{([a-z ]+)}}");

  // It starts one process besides the JVM. All else is built into the shell, and so costs nothing.
  private static final String SH_TEXT =
      """
      #!/bin/sh
      # Written by initcall link. JVM options go in JAVA_OPTS; arguments go to the application.
      self=$0
      [ -L "$self" ] && self=$(readlink -f -- "$self")
      # With "./" in front, java takes no path for an option or for a file of arguments.
      case $self in /*) dir=${self%/*} ;; */*) dir=./${self%/*} ;; *) dir=. ;; esac
      dir=$dir{{side folder}}

      jdk={{jdk}}
      [ -n "$JAVA_HOME" ] && jdk=$JAVA_HOME
      java=$jdk/bin/java
      [ -n "$JAVA_HOME" ] || [ -x "$java" ] || java=java

      set -f
      archive=$dir/{{archive}}
      tables={{tables}}
      jars='{{jars}}'
      linked='{{checksums}}'

      # A JVM may run the archive's copy of a class although its jar has changed, so the jars'
      # contents are compared here. The JDK's release file tells whether this JDK made the archive.
      sums=$(cd -P "$dir" && exec cksum $jars "$jdk/release" {{results}} 2>/dev/null)
      case $sums in
        "$linked
      {{jdk checksum}} "*) ;;
        "$linked"*) archive= ;;
        '') archive= tables=; printf {{no cksum}} >&2 ;;
        *)
          archive= tables=
          echo "$linked" | while read -r sum size jar; do
            case $sums in *"$sum $size $jar"*) ;; *) printf {{changed}} "$dir/$jar" >&2 ;; esac
          done ;;
      esac

      # What link worked out is trusted only while the files that hold it are unchanged too.
      case $sums in
        *"
      {{checksums of results}}") checked={{checked}} ;;
        *) checked= ;;
      esac

      # A JVM that rejects an archive starts slower than without one, as it may for a copy.
      [ -f "$archive" ]{{same place}} || archive=
      for file in {{dated}} {{archive}}; do
        if [ "$dir/$file" -nt "$dir/launcher.jar" ] || [ "$dir/$file" -ot "$dir/launcher.jar" ]; then
          archive=
        fi
      done

      # Should the JVM still reject the archive, it says so only if the user asks for that log.
      quiet={{quiet}}
      options=" $JAVA_OPTS {{variables}} "
      for option in $options; do
        case ${option#[\\"\\']} in
          {{adding code}}) archive= tables= ;;
          {{against archive}}) archive= ;;
          -Xlog | -Xlog:all* | -Xlog:*cds* | -Xlog:*aot*) quiet= ;;
          {{harmless}}) ;;
          *) archive= ;;
        esac
      done

      set -- {{options}}$JAVA_OPTS -cp "$dir/launcher.jar" {{main}} "$@"
      {{settings}}[ -n "$tables" ] && set -- "-Dinitcall.linked=$dir" $checked "$@"
      [ -n "$archive" ] && set -- "{{archive option}}$archive" $quiet "$@"
      exec "$java" "$@"
      """;

  // It uses no archive, since cmd cannot compare the jars' contents.
  private static final String CMD_TEXT =
      """
      @echo off
      rem Written by initcall link. JVM options go in JAVA_OPTS; arguments go to the application.
      setlocal
      set "java=java"
      if defined JAVA_HOME set "java=%JAVA_HOME%\\bin\\java"
      set "settings="
      {{settings}}"%java%"%settings%{{options}} %JAVA_OPTS% ^
        -cp "{{home}}launcher.jar" "{{main}}" %*
      exit /b %errorlevel%
      """;

  private final String mainClass;
  private final Map<String, String> checksums;
  private final List<String> settingFiles;

  /** The {@code initcall.*} properties, which are only defaults, and the other JVM options. */
  private final Map<String, String> settings = new LinkedHashMap<>();

  private final List<String> options;

  /** Whether a start may take the table list in place of a search. */
  private final boolean listsAllTables;

  Scripts(LinkSpec spec, ApplicationSpec application, Bundle bundle) throws IOException {
    mainClass = spec.mainClass();
    checksums = bundle.checksums();
    settingFiles = new ArrayList<>(bundle.settingFiles());
    settings.put("initcall.scan", String.join(",", application.scanned()));
    settings.put("initcall.services", String.join(",", application.services()));
    settings.values().removeIf(String::isEmpty);
    settings.putAll(spec.properties());
    settingFiles.removeAll(spec.properties().keySet());
    options = spec.otherOptions();
    listsAllTables = !JvmOptions.addsCode(options) && !bundle.needsSearch();
  }

  String sh(Path root, Path home) throws IOException {
    Path release = ClassArchive.JAVA_HOME.resolve("release");
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("side folder", home.equals(root) ? "" : "/" + home.getFileName());
    texts.put("jdk", quote(ClassArchive.JAVA_HOME.toString()));
    texts.put("jdk checksum", Cksum.of(release));
    texts.put("archive", ClassArchive.FILE);
    texts.put("archive option", ClassArchive.OPTION);
    texts.put("quiet", ClassArchive.IS_AOT ? "-Xlog:aot*=off,cds*=off" : "-Xlog:cds*=off");
    // Before JDK 20, an archive fits only the path that it was made for.
    boolean movable = Runtime.version().feature() >= 20;
    texts.put("same place", movable ? "" : " && [ \"$dir\" -ef " + quote(home.toString()) + " ]");
    texts.put("tables", listsAllTables ? "listed" : "");
    texts.put("checked", CoreAdapter.ALL_CHECKED);
    List<String> results = List.of(CoreAdapter.TABLE_LIST, CoreAdapter.STORED_IMAGE);
    StringJoiner resultSums = new StringJoiner("\n");
    for (String name : results) {
      Path file = home.resolve(name);
      resultSums.add((Files.exists(file) ? Cksum.of(file) : "absent") + " " + name);
    }
    texts.put("results", String.join(" ", results));
    texts.put("checksums of results", resultSums.toString());
    texts.put("dated", String.join(" ", datedLikeLauncher(home)));
    texts.put("jars", String.join(" ", checksums.keySet()));
    texts.put(
        "checksums",
        checksums.keySet().stream()
            .map(jar -> checksums.get(jar) + " " + jar)
            .collect(joining("\n")));
    texts.put("changed", quote("warning: " + ToolMessage.CHANGED_JAR.format("%s") + "\\n"));
    texts.put("no cksum", quote("warning: " + ToolMessage.NO_CKSUM.format() + "\\n"));
    texts.put("variables", "$" + String.join(" $", JvmOptions.VARIABLES));
    texts.put("adding code", String.join(" | ", JvmOptions.ADDING_CODE));
    texts.put("against archive", String.join(" | ", JvmOptions.AGAINST_ARCHIVE));
    // The archive was made with the stored options, so repeating one does no harm.
    Stream<String> stored = options.stream().map(Scripts::quote);
    texts.put(
        "harmless", Stream.concat(JvmOptions.harmless().stream(), stored).collect(joining(" | ")));
    texts.put("options", options.stream().map(option -> quote(option) + " ").collect(joining()));
    texts.put("main", quote(mainClass));
    StringBuilder defaults = new StringBuilder();
    settingFiles.forEach(name -> defaults.append(shDefault(name, "\"$dir/" + name + "\"")));
    settings.forEach((name, value) -> defaults.append(shDefault(name, quote(value))));
    texts.put("settings", defaults.toString());
    return fill(SH_TEXT, texts);
  }

  String cmd(Path root, Path home) {
    String folder = "%~dp0" + (home.equals(root) ? "" : home.getFileName() + "\\");
    List<String> all = new ArrayList<>();
    if (listsAllTables) {
      all.add("-Dinitcall.linked=" + folder + ".");
    }
    StringBuilder defaults = new StringBuilder();
    settingFiles.forEach(name -> defaults.append(cmdDefault(name, folder + name)));
    settings.forEach((name, value) -> defaults.append(cmdDefault(name, cmdText(value))));
    options.forEach(option -> all.add(cmdText(option)));
    String quoted = all.stream().map(option -> " \"" + option + "\"").collect(joining());
    Map<String, String> texts =
        Map.of(
            "settings", defaults.toString(), "options", quoted, "home", folder, "main", mainClass);
    return fill(CMD_TEXT, texts).replace("\n", "\r\n");
  }

  /** Leaves out a jar that the user put into the folder, which keeps its own time. */
  private List<String> datedLikeLauncher(Path home) {
    long linked = home.resolve(Bundle.LAUNCHER).toFile().lastModified();
    return checksums.keySet().stream()
        .filter(jar -> home.resolve(jar).toFile().lastModified() == linked)
        .toList();
  }

  /** Returns a line that sets a property, unless the user sets it or its environment variable. */
  private static String shDefault(String property, String value) {
    return "case $options in *-D%1$s=*) ;; *) [ -n \"$%2$s\" ] || set -- -D%1$s=%3$s \"$@\" ;; esac\n"
        .formatted(property, CoreAdapter.variableOf(property), value);
  }

  private static String cmdDefault(String property, String value) {
    return "if not defined %s set settings=%%settings%% \"-D%s=%s\"\n"
        .formatted(CoreAdapter.variableOf(property), property, value);
  }

  /** Fills every blank in one pass, so that a user's text is never taken for a blank. */
  private static String fill(String template, Map<String, String> texts) {
    return BLANK
        .matcher(template)
        .replaceAll(
            blank -> Matcher.quoteReplacement(Objects.requireNonNull(texts.get(blank.group(1)))));
  }

  private static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }

  private static String cmdText(String text) {
    return text.replace("%", "%%").replace("\"", "\"\"").replace('\n', ' ');
  }
}
