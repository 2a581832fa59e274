package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A linked start must give what a plain start of the same jars gives. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the sh script")
class StoredImageTest extends ToolBench {
  /** How much of the link step a start repeats. */
  private enum Repeats {
    NOTHING,
    PLAN,
    ALL
  }

  private RandomApplication application;
  private Path output;

  @Test
  void propertiesAndAnAbsentClassGiveTheOrdinaryResult() throws IOException {
    link(1);

    assertThat(compare(Repeats.NOTHING).out()).contains("SKIPPED", "started true", "m.Late.TEXT");
    compare(
        Repeats.NOTHING,
        "-Dinitcall.set=CONFIG_UNUSED=y",
        "-Dinitcall.cmdline=initcall_blacklist=app.Main");
    compare(Repeats.PLAN, "-Dinitcall.set=CONFIG_B=y");
    compare(Repeats.PLAN, "--limit-modules=java.logging,java.management");
    compare(Repeats.ALL, "-Dinitcall.exclude=p2");
  }

  @Test
  void settingsFromCodeGiveTheOrdinaryResult() throws IOException {
    link(2);

    assertThat(compare(Repeats.NOTHING).out()).contains("FAILED", "started true", "m.Late.TEXT");
    compare(Repeats.PLAN, "-Dconfigure=provide");
    compare(Repeats.ALL, "-Dconfigure=substitute");
    compare(Repeats.ALL, "-Dconfigure=order");
    compare(Repeats.ALL, "-Dconfigure=include");
  }

  @Test
  void changedFilesAndVariablesGiveTheOrdinaryResult() throws IOException {
    link(3);
    Result asLinked = compare(Repeats.NOTHING);

    assertThat(compare(Repeats.PLAN, Map.of("INITCALL_SET", "CONFIG_A=n"))).isNotEqualTo(asLinked);
    assertThat(compare(Repeats.PLAN, "-Dinitcall.set=CONFIG_A=7").out()).contains("NotASwitch");

    Files.writeString(output.resolve("initcall.config"), "CONFIG_B=y");
    Result reconfigured = compare(Repeats.PLAN);
    assertThat(reconfigured).isNotEqualTo(asLinked);

    Path image = output.resolve("initcall.image");
    byte[] sound = Files.readAllBytes(image);
    byte[] damaged = sound.clone();
    damaged[15] ^= 1;
    Files.write(image, damaged);
    assertThat(compare(Repeats.ALL)).isEqualTo(reconfigured);

    Files.write(image, sound);
    Files.writeString(output.resolve("initcall.order"), "p1\np0\n");
    assertThat(compare(Repeats.ALL)).isNotEqualTo(reconfigured);
  }

  @Test
  void aSettingAmongTheStoredOptionsIsPartOfTheStoredResult() throws IOException {
    link(1, "--jvm-option=-Dinitcall.set=CONFIG_B=y");

    compare(Repeats.NOTHING, "-Dinitcall.set=CONFIG_B=y");
  }

  private void link(long seed, String... more) throws IOException {
    application = new RandomApplication(folder, seed);
    output = folder.resolve("linked");
    List<Path> classPath = new ArrayList<>(application.jars);
    classPath.addAll(Product.runtime());
    Stream<Object> words =
        Stream.of(
            "link",
            "--class-path",
            Product.searchPath(classPath),
            "--main",
            RandomApplication.MAIN,
            "--config",
            file("config", "CONFIG_A=y"),
            "--order",
            file("order", "p2\np0\n"),
            "--output",
            output);
    tool(Stream.concat(words, Stream.of(more)).toArray()).succeeded();
  }

  private Result compare(Repeats expected, String... options) throws IOException {
    return compare(expected, Map.of(), options);
  }

  private Result compare(Repeats expected, Map<String, String> variables, String... options)
      throws IOException {
    List<String> common = new ArrayList<>(List.of(options));
    common.add("-XX:TieredStopAtLevel=1");
    common.add("-Dmodule=" + application.module);
    common.add("-Djava.util.logging.SimpleFormatter.format=%5$s%n");
    Path log = folder.resolve("initialised.log");

    ProcessBuilder linked = new ProcessBuilder(output.resolve("run").toString());
    linked.environment().putAll(variables);
    linked.environment().remove("JAVA_HOME");
    linked.environment().put("JAVA_OPTS", String.join(" ", common) + " -Xlog:class+init:" + log);

    ProcessBuilder plain = new ProcessBuilder(Jvm.tool("java"));
    plain.environment().putAll(variables);
    plain.command().addAll(common);
    for (String setting : List.of("initcall.config", "initcall.order")) {
      plain.command().add("-D" + setting + "=" + output.resolve(setting));
    }
    Stream<Path> copies =
        application.jars.stream().map(jar -> output.resolve("lib").resolve(jar.getFileName()));
    String classPath =
        Product.searchPath(Stream.concat(copies, Product.runtime().stream()).toList());
    plain.command().addAll(List.of("-cp", classPath, RandomApplication.MAIN));

    Result result = withSortedLog(Jvm.execute(linked).succeeded());
    assertThat(result).as("with %s", common).isEqualTo(withSortedLog(Jvm.execute(plain)));
    assertThat(repeated(Files.readString(log))).as("with %s", common).isEqualTo(expected);
    return result;
  }

  /** Parallel calls log their failures in any order. */
  private static Result withSortedLog(Result result) {
    String log = String.join("\n", result.err().lines().sorted().toList());
    return new Result(result.exitCode(), result.out(), log);
  }

  /** Tells by the classes that the JVM initialised before the module was loaded. */
  private static Repeats repeated(String log) {
    String beforeModule = log.split("Initializing 'dev/initcall/Modules'", -1)[0];
    if (beforeModule.contains("Initializing 'dev/initcall/internal/link/UnmatchedNames'")) {
      return Repeats.ALL;
    }
    return beforeModule.contains("Initializing 'dev/initcall/internal/link/Planner'")
        ? Repeats.PLAN
        : Repeats.NOTHING;
  }
}
