package dev.initcall.tool;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the sh script")
class RunScriptTest extends LinkBench {
  private static final String OPENS = "--add-opens=java.base/java.lang=ALL-UNNAMED";
  private static final String JMX = "-Dcom.sun.management.jmxremote";
  private static final String SHARED = "java.lang.Object source: shared";
  private static final String ARCHIVED = "usb.Usb source: shared";

  @Test
  void aJarWithOtherContentsRunsItsNewCodeThoughItHasTheOldSizeAndTime() throws IOException {
    Path source = folder.resolve("lib/usb.jar");
    usb("Usb", "old usb");
    Files.delete(source);
    Project.pack(new Project(folder.resolve("lib/usb")).classes(), source, "--no-compress");
    link().succeeded();
    Path jar = output.resolve("lib/usb.jar");
    FileTime time = Files.getLastModifiedTime(jar);

    Files.writeString(
        jar, Files.readString(jar, ISO_8859_1).replace("old usb", "new usb"), ISO_8859_1);
    Files.setLastModifiedTime(jar, time);

    Result result = run("");
    assertThat(result.lines()).containsExactly("new usb", "[]");
    assertThat(result.err()).contains("[InitCallChangedJar]", "usb.jar").hasLineCount(1);
    Files.delete(jar);
    assertThat(run("").err()).contains("[InitCallChangedJar]", "usb.jar");
  }

  @Test
  void optionsMeanWhatTheyMeanToJava() throws IOException {
    link("--config", file("on", "CONFIG_EXTRA=y")).succeeded();

    assertThat(run("-XX:MaxRamPercentage=50").err()).contains("Unrecognized VM option");
    assertThat(runWith("JAVA_TOOL_OPTIONS", "-Xlog:gc").out()).contains("[gc]", "extra");
    assertThat(runWith("JAVA_TOOL_OPTIONS", "-Xlog:all=info").out())
        .containsPattern("\\[(cds|aot) *]");
    String off = file("off", "CONFIG_EXTRA=n").toString();
    assertThat(runWith("JDK_JAVA_OPTIONS", "-Dinitcall.config=" + off).lines())
        .containsExactly("usb", "[]");
    assertThat(runWith("INITCALL_CONFIG", off).lines()).containsExactly("usb", "[]");
    assertThat(run("-Xmx64m -Xss1m -ea -Da=b -XX:+UseSerialGC -Xlog:class+load").out())
        .contains(ARCHIVED);
  }

  @Test
  void optionsThatRuleTheArchiveOutGiveAQuietStartThatSharesWhatAPlainOneDoes() {
    link().succeeded();

    for (String option : List.of(OPENS, JMX, "-XX:+UseZGC", "-Xmx40g", "-XX:-UseCompressedOops")) {
      assertThat(run(option)).isEqualTo(new Result(0, "usb\n[]\n", ""));
      boolean plainShares =
          Jvm.java(List.of(option, "-Xlog:class+load", "-version")).out().contains(SHARED);
      assertThat(run(option + " -Xlog:class+load").out().contains(SHARED))
          .as(option)
          .isEqualTo(plainShares);
    }
  }

  @Test
  void aStoredOptionNeverLeavesAStartWithoutAnyArchive() {
    for (String stored : List.of(JMX, "-Xmx40g")) {
      link("--jvm-option", stored).succeeded();

      assertThat(run("-Xlog:class+load").out()).as(stored).contains(SHARED);
      assertThat(run("-Xlog:class+load -Xmx1g").out()).as(stored).contains(SHARED);
    }
  }

  @Test
  void otherFileTimesGiveAQuietStartWithTheArchiveOfTheJdk() throws IOException {
    link().succeeded();
    Map<Path, Long> linked = new HashMap<>();
    Project.filesIn(output).forEach(file -> linked.put(file, file.toFile().lastModified()));
    List<ToLongFunction<Path>> changes =
        List.of(
            file -> 1000,
            file -> linked.get(file) + 3_600_000,
            file -> linked.get(file) + (file.endsWith("usb.jar") ? 2000 : 0));

    for (ToLongFunction<Path> change : changes) {
      for (Path file : linked.keySet()) {
        Files.setLastModifiedTime(file, FileTime.fromMillis(change.applyAsLong(file)));
      }
      assertThat(run("")).isEqualTo(new Result(0, "usb\n[]\n", ""));
      assertThat(run("-Xlog:class+load").out()).contains(SHARED);
    }
  }

  @Test
  void theApplicationGetsItsEnvironmentAndArgumentsUnchanged() throws IOException {
    new Project(folder.resolve("app"))
        .add(
            "app.Ma$in",
            """
            public class Ma$in {
              public static void main(String[] args) {
                new TreeMap<>(System.getenv()).forEach((name, value) -> System.out.println(name + "=" + value));
                System.out.println(List.of(args));
              }
            }""")
        .compile()
        .succeeded();
    link("--config", file("on", "CONFIG_EXTRA=y")).succeeded();
    ProcessBuilder script = script("-Da=*", "", " a  b ", "$HOME", "-cp", "\\'\"");
    Map<String, String> environment = script.environment();
    environment.keySet().retainAll(List.of("PATH", "JAVA_OPTS"));
    for (String name :
        "self dir jdk java archive tables jars sums file options sum jar".split(" ", -1)) {
      environment.put(name, "the user's");
    }
    environment.put("LC_ALL", "C.UTF-8");
    List<String> expected = new ArrayList<>(List.of("[,  a  b , $HOME, -cp, \\'\"]"));
    environment.forEach((name, value) -> expected.add(name + "=" + value));

    assertThat(Jvm.execute(script).succeeded().lines())
        // Every shell, or macOS, sets these.
        .filteredOn(line -> !line.matches("(PWD|SHLVL|_|__CF_\\w+)=.*"))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void noOutputShowsTheValueOfAStoredSetting() {
    Result linked =
        link(
            "--jvm-option=-Dinitcall.set=CONFIG_KEY=hunter2",
            "--jvm-option=-Dinitcall.cmdline=password=hunter2",
            "--jvm-option=-javaagent:agent.jar=key=hunter2");

    assertThat(linked.succeeded().out() + linked.err())
        .contains("-javaagent:agent.jar")
        .doesNotContain("hunter2");
  }

  @Test
  void storedOptionsApplyToEveryStartAndKeepTheArchive() {
    Result linked =
        link(
            "--jvm-option",
            OPENS,
            "--jvm-option=-XX:+UseZGC",
            "--jvm-option",
            "-Dtext=it's {{main}} $HOME *",
            "--jvm-option",
            "-Dinitcall.cmdline=a=1 b");

    assertThat(linked.succeeded().err()).isEmpty();
    assertThat(run("").succeeded().lines()).containsExactly("usb", "[a=1, b]");
    assertThat(run("-Xlog:class+load,gc").out()).contains(ARCHIVED, "Z Garbage Collector");
    assertThat(run("-Xlog:class+load " + OPENS).out()).contains(ARCHIVED);
    assertThat(run("-XshowSettings:properties").err()).contains("text = it's {{main}} $HOME *");
  }

  @Test
  void aStoredOptionThatJavaRefusesStopsTheLinkAndOneThatForbidsAnArchiveIsNamed() {
    assertThat(link("--jvm-option", "-XX:MaxRamPercentage=50").err())
        .contains("[InitCallJvmOption]", "MaxRamPercentage");
    for (String options : List.of("-Xms2g -Xmx1g", "-Xlog:gcc:file=gc.log", "-XX:+Typo")) {
      Object[] words = Stream.of(options.split(" ")).map("--jvm-option="::concat).toArray();
      assertThat(link(words).err()).as(options).contains("[InitCallJvmOption]");
    }
    assertThat(output).doesNotExist();

    assertThat(link("--jvm-option", "-Xshare:off").succeeded().err())
        .contains("[InitCallArchiveRuledOut]", "-Xshare:off");
    assertThat(run("")).isEqualTo(new Result(0, "usb\n[]\n", ""));
  }

  @Test
  void anArgumentThatStartsWithAnAtSignIsNoFileOfArguments() throws IOException {
    Path words = file("words", "--help");
    assertThat(tool("map", "-cp", "@" + words).err()).contains("@" + words, "no such file");

    output = folder.resolve("@linked");
    link().succeeded();
    ProcessBuilder relative = script("", "@words").directory(folder.toFile());
    relative.command().set(0, "@linked/run");
    assertThat(Jvm.execute(relative)).isEqualTo(new Result(0, "usb\n[@words]\n", ""));
  }

  @Test
  void withoutCksumTheStartSaysSoAndBlamesNoJar() {
    link().succeeded();

    Result result = runWith("PATH", folder.toString());
    assertThat(result.lines()).containsExactly("usb", "[]");
    assertThat(result.err()).contains("[InitCallNoCksum]").doesNotContain("[InitCallChangedJar]");
  }

  private Result runWith(String variable, String value) {
    ProcessBuilder script = script("");
    script.environment().put(variable, value);
    return Jvm.execute(script).succeeded();
  }
}
