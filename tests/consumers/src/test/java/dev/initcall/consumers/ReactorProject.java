package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A build of three modules, of which {@code legacy} lacks the processor. */
record ReactorProject(Path folder) {
  static ReactorProject checkOut(Path folder) throws IOException {
    ReactorProject project = new ReactorProject(Release.checkOut("reactor", folder));
    // The application loads this jar. Its own Poll is a clash, unless the build shares the package.
    Path addon =
        new Project(folder.resolve("addon"))
            .add("addon.Addon", "class Addon { @InitCall static void start() {} }")
            .add("drivers.Poll", "public class Poll {}")
            .jar();
    Files.copy(addon, project.file("app/addon.jar"));
    return project;
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  void replace(String name, String text, String replacement) throws IOException {
    assertThat(file(name)).content().contains(text);
    Files.writeString(file(name), Files.readString(file(name)).replace(text, replacement));
  }

  /** The map must show the effect of every setting, and all three modules. */
  void assertMapped(String name) {
    assertThat(file(name))
        .content()
        .containsSubsequence(
            "legacy.Tape  legacy",
            "drivers.Drivers.disk  drivers",
            "drivers.Drivers.usb  drivers",
            "app.Main.greet",
            "addon.Addon.start  addon.jar  module=addon",
            "java.lang.Runnable\n  drivers.Poll  drivers")
        .doesNotContain("off:");
  }

  void assertLinked(String name) {
    assertThat(Jvm.execute(new ProcessBuilder(file(name + "/run").toString())).succeeded().lines())
        .contains("disk", "tape", "north");
    assertThat(file(name + "/initcall.config")).hasContent("CONFIG_USB=y");
  }

  /** Returns the lines that a failed build tells the user to add. */
  static String advice(String output, String pattern) {
    Matcher lines =
        Pattern.compile("(?s)InitCallModuleLacksProcessor.*?(" + pattern + ")")
            .matcher(output.replace("[ERROR]", ""));
    assertThat(lines.find()).as(output).isTrue();
    return lines.group(1);
  }
}
