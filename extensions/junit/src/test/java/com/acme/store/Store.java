package com.acme.store;

import dev.initcall.Registry;
import dev.initcall.annotations.BootParam;
import dev.initcall.annotations.ExitCall;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.IfConfig;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Symbol;
import java.util.List;

/** Entries that write what they do to the symbol "log", which they reach through the registry. */
public final class Store {
  @ExportSymbol("log")
  static final List<String> LOG = List.of();

  @ExportSymbol static final Runnable TASK = () -> {};
  @ExportSymbol static final int PORT = 80;

  private Store() {}

  @BootParam("store.size")
  static void size(int size) {
    log("size " + size);
  }

  @InitCall
  @ExportSymbol("database")
  static String connect() {
    log("connect");
    return "real";
  }

  @InitCall
  static void open(@Symbol("database") String database) {
    log("open " + database);
  }

  @InitCall(parallel = true)
  @IfConfig("CONFIG_CACHE")
  static void cache() {
    log("cache");
  }

  @ExitCall
  static void close() {
    log("close");
  }

  @SuppressWarnings("unchecked")
  private static void log(String line) {
    Registry.symbol("log", List.class).orElseThrow().add(line);
  }
}
