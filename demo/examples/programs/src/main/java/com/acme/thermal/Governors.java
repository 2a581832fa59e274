package com.acme.thermal;

import dev.initcall.Registry;
import dev.initcall.annotations.Section;

/** A table of data, listed in the order in which it is declared. */
public final class Governors {
  record Governor(String name) {}

  @Section(value = "__governor_thermal_table", type = Governor.class)
  @interface ThermalGovernor {}

  @ThermalGovernor static final Governor POWER_ALLOCATOR = new Governor("power_allocator");
  @ThermalGovernor static final Governor BANG_BANG = new Governor("bang_bang");
  @ThermalGovernor static final Governor USER_SPACE = new Governor("user_space");
  @ThermalGovernor static final Governor STEP_WISE = new Governor("step_wise");
  @ThermalGovernor static final Governor FAIR_SHARE = new Governor("fair_share");

  private Governors() {}

  public static void main(String[] args) {
    for (Governor governor : Registry.section("__governor_thermal_table", Governor.class)) {
      System.out.println(governor.name());
    }
  }
}
