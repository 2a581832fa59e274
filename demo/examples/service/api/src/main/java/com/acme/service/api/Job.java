package com.acme.service.api;

import dev.initcall.annotations.Section;

/** Makes a static method run when the service starts, and then at an interval. */
@Section(value = Job.SECTION, type = Runnable.class)
public @interface Job {
  String SECTION = "jobs";

  int everySeconds();

  String help();
}
