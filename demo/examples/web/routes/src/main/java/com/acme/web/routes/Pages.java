package com.acme.web.routes;

import com.acme.web.Route;
import dev.initcall.annotations.Match;
import java.util.Map;

final class Pages {
  private Pages() {}

  @Route
  @Match({"/", "/hello"})
  static Map<String, String> hello() {
    return Map.of("greeting", "hello, world");
  }

  @Route
  @Match("/health")
  static Map<String, String> health() {
    return Map.of("status", "up");
  }
}
