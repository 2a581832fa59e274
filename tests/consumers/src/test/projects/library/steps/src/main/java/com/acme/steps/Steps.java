package com.acme.steps;

import dev.initcall.SectionEntry;
import dev.initcall.SectionTable;

public final class Steps {
  private Steps() {}

  public static void print() {
    for (SectionEntry<Step> entry : SectionTable.load(Step.class).entries()) {
      String order = entry.annotation(Order.class).map(each -> " " + each.value()).orElse("");
      System.out.println(entry.get().getClass().getSimpleName() + order);
    }
  }
}
