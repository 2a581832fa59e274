package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * What {@link #COMMAND} printed when the folder was linked. {@code run} repeats the command, and
 * compares. Both parts are empty if the machine that links cannot run it, as on Windows.
 *
 * @param ofJars a line for the contents of each jar
 * @param ofTimesAndJdk a line for the jars' modification times, and one for the JDK's release file
 */
record Checksums(String ofJars, String ofTimesAndJdk) {
  static final String COMMAND =
      (System.getProperty("os.name").equals("Linux") ? "stat -L -c %Y" : "stat -L -f %m")
          + " $initcall_jars | cksum $initcall_jars /dev/stdin \"$initcall_jdk/release\"";

  static Checksums of(Path home, List<String> jars) {
    ProcessBuilder sh = new ProcessBuilder("/bin/sh", "-c", COMMAND).directory(home.toFile());
    sh.environment().put("initcall_jars", String.join(" ", jars));
    sh.environment().put("initcall_jdk", ClassArchive.JAVA_HOME.toString());
    List<String> lines;
    try {
      lines = new String(sh.start().getInputStream().readAllBytes(), UTF_8).lines().toList();
    } catch (IOException noShell) {
      lines = List.of();
    }
    int count = jars.size();
    return lines.size() < count + 2
        ? new Checksums("", "")
        : new Checksums(
            String.join("\n", lines.subList(0, count)),
            // The JDK's path is left out, since the same JDK may lie elsewhere at run time.
            lines.get(count) + "\n" + lines.get(count + 1).replaceFirst("^(\\d+ \\d+) .*", "$1"));
  }
}
