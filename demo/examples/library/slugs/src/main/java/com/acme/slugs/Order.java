package com.acme.slugs;

import dev.initcall.annotations.AliasFor;
import dev.initcall.annotations.Section;

/** Registers a {@link Rule}. Lower numbers run first, and a plain provider counts as 0. */
@Section(type = Rule.class)
public @interface Order {
  @AliasFor(annotation = Section.class, attribute = "priority")
  int value();
}
