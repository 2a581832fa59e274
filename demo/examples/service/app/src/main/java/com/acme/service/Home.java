package com.acme.service;

import dev.initcall.annotations.BootParam;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.InitCall;
import java.nio.file.Path;

/** The folder of the database and the modules. */
final class Home {
  private static String folder = "target/home";

  private Home() {}

  @BootParam("home")
  static void choose(String path) {
    folder = path;
  }

  @InitCall(critical = true)
  @ExportSymbol("home")
  static Path path() {
    return Path.of(folder).toAbsolutePath();
  }
}
