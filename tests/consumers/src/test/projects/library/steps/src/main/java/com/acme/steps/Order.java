package com.acme.steps;

import dev.initcall.annotations.AliasFor;
import dev.initcall.annotations.Section;

@Section(type = Step.class)
public @interface Order {
  @AliasFor(annotation = Section.class, attribute = "priority")
  int value();
}
