package dev.initcall.tool.link;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes {@code run} and {@code run.cmd}. */
final class Scripts {
  static final String LAUNCHER = "launcher.jar";

  private static final String SH =
      """
      #!/bin/sh
      # Written by initcall link. JVM options go in JAVA_OPTS; arguments go to the application.
      self=$0
      [ -L "$self" ] && self=$(readlink -f "$self")
      case $self in */*) dir=${self%%/*} ;; *) dir=. ;; esac

      java=%s
      [ -x "$java" ] || java=java
      [ -n "$JAVA_HOME" ] && java=$JAVA_HOME/bin/java

      # Not every JVM notices that an archive holds the old classes of a replaced jar.
      archive="%s$dir/%s"
      [ -f "${archive#*=}" ] || archive=
      for jar in %s; do
        if [ "$dir/$jar" -nt "$dir/launcher.jar" ] || [ "$dir/$jar" -ot "$dir/launcher.jar" ]; then
          archive=
        fi
      done

      tables=-Dinitcall.linked=$dir
      case " $JAVA_OPTS $JDK_JAVA_OPTIONS $JAVA_TOOL_OPTIONS" in
        # More code may bring tables that the linked list lacks.
        *-javaagent* | *-Xbootclasspath* | *-module* | *" -p "* | *" @"*) tables= archive= ;;
        # A JVM refuses to start with these beside an AOT cache.
        *-Xshare* | *SharedArchiveFile* | *ClassList* | *ArchiveClassesAtExit* | *-XX:AOT*) archive= ;;
      esac
      set -f
      exec "$java" -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -Xlog:all=warning:stderr \\
        ${archive:+"$archive"} ${tables:+"$tables"}%s $JAVA_OPTS \\
        -cp "$dir/launcher.jar" %s "$@"
      """;

  private static final String CMD =
      """
      @echo off
      rem Written by initcall link. JVM options go in JAVA_OPTS; arguments go to the application.
      setlocal
      set "java=java"
      if defined JAVA_HOME set "java=%%JAVA_HOME%%\\bin\\java"
      "%%java%%" -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -Xlog:all=warning:stderr %s ^
        "-Dinitcall.linked=%%~dp0."%s %%JAVA_OPTS%% ^
        -cp "%%~dp0launcher.jar" "%s" %%*
      exit /b %%errorlevel%%
      """;

  private final StringBuilder shOptions = new StringBuilder();
  private final StringBuilder cmdOptions = new StringBuilder();

  /** Points a property at the file of the same name in the folder. */
  void setToFile(String property) {
    shOptions.append(" \"-D" + property + "=$dir/" + property + "\"");
    cmdOptions.append(" \"-D" + property + "=%~dp0" + property + "\"");
  }

  /** Sets a property to a value that holds only Java names and commas. */
  void set(String property, String value) {
    shOptions.append(" " + quote("-D" + property + "=" + value));
    cmdOptions.append(" \"-D" + property + "=" + value + "\"");
  }

  void write(Path folder, String mainClass, List<String> jars) throws IOException {
    String java = quote(Archive.JAVA.toString());
    String list = String.join(" ", jars);
    Path run = folder.resolve("run");
    Files.writeString(
        run, SH.formatted(java, Archive.OPTION, Archive.FILE, list, shOptions, quote(mainClass)));
    if (!run.toFile().setExecutable(true, false)) {
      throw new IOException("cannot make " + run + " executable");
    }
    // The JVM checks a CDS archive against the jars, but not an AOT cache, and neither can cmd.
    String cmdArchive = Archive.IS_AOT ? "" : "\"" + Archive.OPTION + "%~dp0" + Archive.FILE + "\"";
    Files.writeString(
        folder.resolve("run.cmd"),
        CMD.formatted(cmdArchive, cmdOptions, mainClass).replace("\n", "\r\n"));
  }

  private static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
