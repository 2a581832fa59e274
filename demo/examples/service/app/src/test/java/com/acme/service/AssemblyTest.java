package com.acme.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.acme.service.api.Route;
import dev.initcall.Kernel;
import dev.initcall.Problem;
import dev.initcall.junit.InitCallTest;
import org.junit.jupiter.api.Test;

/** Tests the service together with all of its plugins. */
class AssemblyTest {
  @Test
  @InitCallTest(set = "CONFIG_STORE=memory")
  void thePluginsShareOneStore(Kernel kernel) {
    var routes = kernel.section(Route.Handler.class);

    routes.match("POST /notes").orElseThrow().get().answer("milk");

    assertThat(routes.match("GET /status").orElseThrow().get().answer("")).isEqualTo("notes: 1");
  }

  @Test
  void noEntryIsLost() {
    assertThat(Kernel.builder().build().check()).noneMatch(Problem::isError);
  }
}
