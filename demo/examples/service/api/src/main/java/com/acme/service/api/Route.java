package com.acme.service.api;

import dev.initcall.annotations.AliasFor;
import dev.initcall.annotations.Match;
import dev.initcall.annotations.Section;

/** Makes a static method answer HTTP requests. */
@Section(type = Route.Handler.class)
public @interface Route {
  /** The method and the path, such as {@code GET /notes}. */
  @AliasFor(annotation = Match.class)
  String[] value();

  String help();

  String contentType() default "text/plain";

  /** A route's method, apart from the symbols that it imports. */
  interface Handler {
    String answer(String body);
  }
}
