package dev.initcall.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoardTest {
  private static final Path ORDER = Examples.ROOT.resolve("board/app/link-order.txt");
  private static final List<Path> BOARD =
      Examples.classes("board/app", "board/drivers", "board/display", "board/acpi");

  @TempDir Path folder;

  @Test
  void startsInOrderReportsTroubleAndStopsInReverse() {
    Result result = run(BOARD, ORDER);

    assertThat(result.lines())
        .startsWith(
            "acpi: tables loaded",
            "pnp: devices listed",
            "usb: hub found",
            "ethernet: link up",
            "mdp: up",
            "lcdc: up",
            "panel: on",
            "storage: mounted")
        .endsWith("panel: off", "lcdc: down", "mdp: down", "acpi: power off")
        .anyMatch(line -> line.contains("Storage.floppy") && line.contains("DECLINED"))
        .anyMatch(line -> line.contains("Wifi") && line.contains("FAILED"));
    assertThat(result.err()).contains("com.acme.wifi.Wifi").doesNotContain("floppy");
  }

  @Test
  void swappingTwoLinesSwapsTwoDrivers() throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(ORDER));
    Collections.swap(lines, lines.indexOf("com.acme.usb"), lines.indexOf("com.acme.ethernet"));

    assertThat(run(BOARD, Files.write(folder.resolve("order.txt"), lines)).lines())
        .containsSequence("ethernet: link up", "usb: hub found");
  }

  @Test
  void pnpStartsWithoutAcpi() {
    assertThat(run(BOARD.subList(0, 3), ORDER).lines()).startsWith("pnp: devices listed");
  }

  private static Result run(List<Path> classPath, Path order) {
    return Jvm.run(classPath, "-Dinitcall.order=" + order, "com.acme.board.Main").succeeded();
  }
}
