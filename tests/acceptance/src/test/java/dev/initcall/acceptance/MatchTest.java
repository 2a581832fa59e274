package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Device;
import dev.initcall.Kernel;
import dev.initcall.ProbeReport;
import dev.initcall.SectionEntry;
import dev.initcall.SectionTable;
import dev.initcall.annotations.Errno;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MatchTest extends Workbench {
  private Kernel.Builder drivers;

  @BeforeEach
  void buildDrivers() {
    drivers =
        over(
            jar(
                "p",
                """
            class Builtin {
              @Section("d") @Match({"generic", "TIMER"}) static final String GENERIC = "generic";
              @Section("d") @Match("special") static final String SPECIAL = "special";
            }
            class Vendor { @Section("d") @Match("generic") static final String OVERRIDE = "vendor"; }"""));
  }

  @Test
  void theEarliestKeyWinsAndThenTheEarlierEntry() {
    SectionTable<String> table = drivers.build().section("d", String.class);

    assertThat(table.match("none", "special", "generic").map(SectionEntry::get))
        .contains("special");
    assertThat(table.match("generic").map(SectionEntry::get)).contains("generic");
    assertThat(table.match("gen*")).isEmpty();
    assertThat(
            drivers
                .linkOrder("p.Vendor")
                .build()
                .section("d", String.class)
                .match("generic")
                .map(SectionEntry::get))
        .contains("vendor");
  }

  @Test
  void letterCaseIsIgnoredAlikeInEveryLocale() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(drivers.build().section("d", String.class).match("timer")).isPresent();
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void probingDefersUntilNothingMoreBinds() {
    record Disabled(String name, List<String> compatible, boolean available) implements Device {}
    List<Device> devices = new ArrayList<>();
    for (String name :
        List.of("needs-timer", "timer", "forever", "throws", "fails", "declines", "clock")) {
      devices.add(Device.of(name, "unknown", "generic"));
    }
    devices.add(Device.of("alien", "unknown"));
    devices.add(new Disabled("off", List.of("generic"), false));
    List<String> up = new ArrayList<>();

    ProbeReport report =
        drivers
            .build()
            .section("d", String.class)
            .probe(
                devices,
                (driver, device) -> {
                  int code =
                      switch (device.name()) {
                        case "needs-timer" -> up.contains("timer") ? 0 : Errno.EPROBE_DEFER;
                        case "timer" -> up.contains("clock") ? 0 : Errno.EPROBE_DEFER;
                        case "forever" -> Errno.EPROBE_DEFER;
                        case "throws" -> throw new IOException("bus");
                        case "fails" -> Errno.EIO;
                        case "declines" -> Errno.ENODEV;
                        default -> 0;
                      };
                  up.add(code == 0 ? device.name() : "");
                  return code;
                });

    assertThat(report.bound()).map(Device::name).containsExactly("clock", "timer", "needs-timer");
    assertThat(report.failed()).map(Device::name).containsExactly("throws", "fails", "declines");
    assertThat(report.deferred()).map(Device::name).containsExactly("forever");
    assertThat(report.unmatched()).map(Device::name).containsExactly("alien");
    assertThat(logged)
        .containsExactly(
            "[InitCallProbeFailed] probe of throws by p.Builtin.GENERIC failed: java.io.IOException: bus",
            "[InitCallProbeFailed] probe of fails by p.Builtin.GENERIC failed: returned -5");
  }
}
