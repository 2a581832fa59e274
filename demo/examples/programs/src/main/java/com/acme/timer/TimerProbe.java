package com.acme.timer;

import dev.initcall.Device;
import dev.initcall.ProbeReport;
import dev.initcall.Registry;
import dev.initcall.SectionTable;
import dev.initcall.annotations.Errno;
import dev.initcall.annotations.IfConfig;
import dev.initcall.annotations.Match;
import dev.initcall.annotations.Section;
import java.util.List;

/**
 * Linux's {@code timer_probe}: binds the nodes of a device tree to the drivers in a match table.
 */
public final class TimerProbe {
  interface TimerInit {
    int init(Device node);
  }

  @Section(value = "__timer_of_table", type = TimerInit.class)
  @IfConfig(value = "CONFIG_TIMER_OF", byDefault = true)
  @interface TimerOfDeclare {}

  record Node(String name, List<String> compatible, boolean available) implements Device {}

  private static boolean clockIsRunning;

  private TimerProbe() {}

  @TimerOfDeclare
  @Match({"arm,armv7-timer", "arm,armv8-timer"})
  static int archTimer(Device node) {
    System.out.println("arch_timer: " + node.name());
    return 0;
  }

  @TimerOfDeclare
  @Match("arm,sp804")
  static int sp804(Device node) {
    if (!clockIsRunning) {
      return Errno.EPROBE_DEFER;
    }
    System.out.println("sp804: " + node.name());
    return 0;
  }

  @TimerOfDeclare
  @Match("fixed-clock")
  static int fixedClock(Device node) {
    clockIsRunning = true;
    System.out.println("clock: " + node.name());
    return 0;
  }

  @TimerOfDeclare
  @Match("acme,broken-timer")
  static int broken(Device node) {
    return Errno.EIO;
  }

  public static void main(String[] args) {
    List<Device> tree =
        List.of(
            Device.of("timer-a7", "arm,cortex-a7-timer", "arm,armv7-timer"),
            Device.of("timer-a53", "arm,armv8-timer"),
            new Node("timer-disabled", List.of("arm,armv8-timer"), false),
            Device.of("timer-broken", "acme,broken-timer"),
            Device.of("timer-dual", "arm,sp804"),
            Device.of("oscillator", "fixed-clock"));

    SectionTable<TimerInit> drivers = Registry.section("__timer_of_table", TimerInit.class);
    ProbeReport report = drivers.probe(tree, TimerInit::init);

    System.out.println(report.bound().size() + " bound, " + report.failed().size() + " failed");
  }
}
