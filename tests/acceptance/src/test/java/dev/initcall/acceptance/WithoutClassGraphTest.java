package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A user who neither scans nor checks may leave ClassGraph off the class path. */
class WithoutClassGraphTest extends Workbench {
  @Test
  void theBootWorksAndScanAndCheckNameWhatIsMissing() {
    Path jar =
        jar(
            "p",
            """
            class Main {
              @InitCall static void start() { System.out.println("started"); }
              public static void main(String[] args) {
                Registry.runAll();
                try { Registry.kernel().check(); } catch (LinkException e) { System.out.println(e.getMessage()); }
                try { Kernel.builder().scan("p").build().boot(); } catch (LinkException e) { System.out.println(e.getMessage()); }
              }
            }""");
    String classPath = Product.searchPath(List.of(jar, Product.core(), Product.annotations()));

    assertThat(Jvm.java(List.of("-cp", classPath, "p.Main")).succeeded().lines())
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("started"),
            line -> assertThat(line).startsWith("[InitCallNoClassGraph] check needs ClassGraph"),
            line -> assertThat(line).startsWith("[InitCallNoClassGraph] scan needs ClassGraph"));
  }
}
