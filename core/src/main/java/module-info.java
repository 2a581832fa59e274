/** Finds, links and walks the tables that the initcall processor compiles into jars. */
module dev.initcall.core {
  requires transitive dev.initcall.annotations;
  requires io.github.classgraph;
  requires java.management;
  requires static org.jspecify;

  exports dev.initcall;

  // Never looked up as a service. This makes the JVM resolve plugin jars that are automatic
  // modules.
  uses dev.initcall.spi.EntryTable;
}
