package dev.initcall.tool.link;

import dev.initcall.Kernel;
import dev.initcall.Registry;

/**
 * Runs in a JVM of its own, on the linked class path, to show that JVM what a start loads. It
 * initialises no class of the application and runs no entry. Only this class file is copied there.
 */
final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) throws Exception {
    // This reads the linked tables; a pattern that matches nothing is no error.
    Registry.sectionsMatching("", Object.class);
    try (Kernel empty = Kernel.builder().include(Rehearsal.class.getName()).build()) {
      empty.boot("rehearsal");
    }
    // Nearly every program prints, and the first line loads classes.
    System.out.println("rehearsed");
  }
}
