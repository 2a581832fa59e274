package com.acme.shop;

import dev.initcall.Registry;
import org.springframework.stereotype.Component;

@Component
class Initcalls implements AutoCloseable {
  Initcalls(Db db) {
    Registry.reset(); // Spring does not close a bean whose start has failed.
    Registry.configure(builder -> builder.provide(Db.class, db));
    Registry.runAll();
  }

  @Override
  public void close() {
    Registry.reset();
  }
}
