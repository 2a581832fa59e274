package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import dev.initcall.tool.graph.BootLog;
import dev.initcall.tool.graph.Timeline;
import dev.initcall.tool.graph.Timeline.Call;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BootgraphTest extends ToolBench {
  @Test
  void drawsARealBootWithItsLevelsThreadsAndFailures() throws Exception {
    Path jar =
        project(
                "app",
                """
                class Main {
                  public static void main(String[] args) { Registry.runAll(args); }
                  @InitCall(level = 2) static int broken() { return Errno.EIO; }
                  @InitCall(parallel = true) static void slow() throws Exception { Thread.sleep(30); }
                }""")
            .jar();
    String log = Jvm.run(List.of(jar), "app.Main", "initcall_debug").err();

    assertThat(drawn(log))
        .contains(
            "2 calls on 2 threads",
            "1 failed",
            "level 2",
            "level 6",
            "Slowest calls",
            "failed with -5",
            "app.Main.slow");
  }

  @Test
  void readsLinuxDmesg() {
    Timeline timeline =
        read(
            """
            [    0.100000] Linux version 6.1.0
            <7>[    0.200000][    T1] calling  pci_init+0x0/0x34 @ 1
            [    0.200100] pci 0000:00:00.0: calling  quirk_mmio+0x0/0x10 @ 1
            [    0.200200] pci 0000:00:00.0: quirk_mmio+0x0/0x10 took 3 usecs
            <7>[    0.200500][    T1] initcall pci_init+0x0/0x34 returned 0 after 488 usecs\r
            host kernel: [    1.000000] calling  init+0x0/0x1000 [e1000] @ 212
            [    1.000100] calling  init+0x0/0x1000 [snd] @ 213
            [    1.000200] e1000: a driver's own line
            [    1.002000] initcall init+0x0/0x1000 [e1000] returned -19 after 2 msecs
            [    1.500100] usb usb1: PM: calling usb_dev_suspend+0x0/0x10 @ 7, parent: 0000:00:14.0
            """);

    assertThat(timeline.calls())
        .containsExactly(
            new Call("pci_init", "1", 200_000, 488, 0),
            new Call("init [e1000]", "212", 1_000_000, 2000, -19),
            new Call("init [snd]", "213", 1_000_100, 1900, null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pci 0000:00:01.0: calling  quirk_usb+0x0/0x6a0 @ 1",
        "\033[33mpci 0000:00:01.0: \033[0mcalling  quirk_usb+0x0/0x6a0 @ 1",
        "xhci_hcd 0000:00:14.0: calling  quirk_usb+0x0/0x6a0 [xhci] @ 1",
        "calling  quirk_usb+0x0/0x6a0 @ 1 for 0000:00:01.0",
        "pci fixup quirk_usb+0x0/0x6a0 returned after 3 usecs for 0000:00:01.0",
        "calling  0000:00:1f.2+ @ 12, parent: pci0000:00",
        "usb usb1: PM: calling usb_dev_suspend+0x0/0x10 @ 7, parent: 0000:00:14.0",
        "probe of 0000:00:01.0 returned 0 after 12 usecs",
        "calling home @ 5 pm",
        "recalling stuck+0x0/0x10 @ 1",
        "INFO phone: calling Alice @ 10"
      })
  void otherLinesThatUseTheWordsOfTheTraceAreNoCalls(String other) {
    String log =
"""
[    0.100000] calling  pci_init+0x0/0x40 @ 1
[    0.100100] %s
[    0.100900] initcall pci_init+0x0/0x40 returned 0 after 900 usecs
"""
            .formatted(other);

    assertThat(read(log).calls()).containsExactly(new Call("pci_init", "1", 100_000, 900, 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[ 1.000000] %s", "\033[32m[ 1.000000] \033[0m\033[1m%s\033[0m",
            "#033[32m[ 1.000000] #033[0m%s",
        "[ 1.000000] host kernel: %s", "kern  :debug : [ 1.000000] %s", "[ 1.000000] console: %s",
        "[ 7.5] host java[3]: [ 1.000000] %s", "{\"log\":\"[ 1.000000] %s\\n\"}"
      })
  void aCallThatHangsShowsHoweverTheLogWrapsItsLines(String wrapping) {
    String log =
        Stream.of(
                "calling  a+0x0/0x0 @ 1",
                "initcall a+0x0/0x0 returned 0 after 0 usecs",
                "calling  stuck+0x0/0x0 @ 1")
            .map(wrapping::formatted)
            .collect(Collectors.joining("\n"));

    assertThat(read(log).calls())
        .containsExactly(
            new Call("a", "1", 1_000_000, 0, 0), new Call("stuck", "1", 1_000_000, 0, null));
  }

  @Test
  void withoutTimestampsCallsFollowOneAnother() {
    Timeline timeline =
        read(
            """
            initcall first+0x0/0x1 returned 0 after 5 usecs
            calling  second+0x0/0x1 @ 1
            [Mon Jan  5 10:00:00 2026] initcall second+0x0/0x1 returned 1 after 70 usecs
            calling  third+0x0/0x1 @ 1
            """);

    assertThat(timeline.calls())
        .containsExactly(
            new Call("first", "?", 0, 5, 0),
            new Call("second", "1", 5, 70, 1),
            new Call("third", "1", 75, 0, null));
  }

  @Test
  void aSecondBootInOneLogFollowsTheFirst() {
    String boot =
        "[ 1.0] calling  a+0x0/0x0 @ 1\n[ 3.0] initcall a+0x0/0x0 returned 0 after 2000000 usecs\n";

    assertThat(read(boot + boot).calls()).map(Call::start).containsExactly(1_000_000L, 3_000_000L);
  }

  @Test
  void namesStayText() throws Exception {
    assertThat(drawn("calling  <b>&\"%s\u0001+0x0/0x0 @ 1\n"))
        .contains("<b>&\"%s\\u0001", "never returned");
  }

  @Test
  void aLogWithoutCallsSaysHowToGetThem() throws IOException {
    Result result = tool("bootgraph", file("log", "hello"), "--output", folder.resolve("a.svg"));

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.err()).contains("initcall_debug");
    assertThat(folder.resolve("a.svg")).doesNotExist();
  }

  @Test
  void theLogIsNeverOverwritten() throws IOException {
    Path log = file("log", "calling  a+0x0/0x0 @ 1");

    assertThat(tool("bootgraph", log, "--output", log).exitCode()).isEqualTo(2);
    assertThat(log).content().startsWith("calling");
  }

  private static Timeline read(String log) {
    return BootLog.read(log.lines());
  }

  /** All text of the picture, which must be well-formed. */
  private String drawn(String log) throws Exception {
    Path svg = folder.resolve("new/boot.svg");
    tool("bootgraph", file("boot.log", log), "--output", svg).succeeded();
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(svg.toFile())
        .getDocumentElement()
        .getTextContent();
  }
}
