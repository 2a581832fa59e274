package dev.initcall.tool;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** An application of a main class and one plugin, with ways to link and start it. */
abstract class LinkBench extends ToolBench {
  Path output;
  Path trace;
  String classPath;

  @BeforeEach
  void build() {
    output = folder.resolve("it's$linked");
    trace = folder.resolve("initialised");
    Project app =
        new Project(folder.resolve("app"))
            .add(
                "app.Ma$in",
                """
                public class Ma$in {
                  static { new java.io.File("%s").mkdir(); }
                  public static void main(String[] args) { System.out.println(Registry.runAll(args).unknownArguments()); }
                  @InitCall(level = 7) @IfConfig("CONFIG_EXTRA") static void extra() { System.out.println("extra"); }
                }"""
                    .formatted(trace));
    app.compile().succeeded();
    usb("Usb", "usb");
    classPath =
        app.classes()
            + File.pathSeparator
            + lib()
            + File.pathSeparator
            + Product.searchPath(Product.plainRuntime());
  }

  Path usb(String name, String message) {
    return new Project(folder.resolve("lib/usb"))
        .add(
            "usb." + name,
            """
            @InitCall class %s {
              static { new java.io.File("%s").mkdir(); }
              void init() { System.out.println("%s"); }
            }"""
                .formatted(name, trace, message))
        .jar();
  }

  Result link(Object... more) {
    return tool(
        Stream.concat(
                Stream.of(
                    "link", "--class-path", classPath, "--main", "app.Ma$in", "--output", output),
                Stream.of(more))
            .toArray());
  }

  Result run(String javaOptions, String... arguments) {
    return Jvm.execute(script(javaOptions, arguments));
  }

  ProcessBuilder script(String javaOptions, String... arguments) {
    ProcessBuilder process = new ProcessBuilder(output.resolve("run").toString());
    process.command().addAll(List.of(arguments));
    process.environment().put("JAVA_OPTS", javaOptions);
    process.environment().remove("JAVA_HOME");
    return process;
  }
}
