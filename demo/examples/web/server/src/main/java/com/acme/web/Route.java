package com.acme.web;

import dev.initcall.annotations.Section;
import java.util.Map;

/** Makes a static method a page. Its {@code @Match} keys are its paths. */
@Section(value = "web.routes", type = Route.Page.class)
public @interface Route {
  /** What a route's method looks like. */
  interface Page {
    Map<String, String> render();
  }
}
