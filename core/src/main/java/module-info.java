/** Finds, links and walks the tables that the initcall processor compiles into jars. */
@SuppressWarnings("module") // The two optional modules are compiled after this one.
module dev.initcall.core {
  requires transitive dev.initcall.annotations;
  requires java.management;
  requires static org.jspecify;

  exports dev.initcall;
  exports dev.initcall.internal.config to
      dev.initcall.scan,
      dev.initcall.modules;
  exports dev.initcall.internal.discover to
      dev.initcall.scan,
      dev.initcall.modules;
  exports dev.initcall.internal.format to
      dev.initcall.scan,
      dev.initcall.modules;
  exports dev.initcall.internal.link to
      dev.initcall.scan,
      dev.initcall.modules;
  exports dev.initcall.internal.message to
      dev.initcall.scan,
      dev.initcall.modules;
  exports dev.initcall.internal.boot to
      dev.initcall.modules;
  exports dev.initcall.internal.extension to
      dev.initcall.modules;
  exports dev.initcall.internal.jvm to
      dev.initcall.modules;
  exports dev.initcall.internal.run to
      dev.initcall.modules;
  exports dev.initcall.internal.shutdown to
      dev.initcall.modules;

  // None of these is looked up as a service. They make the JVM resolve the two optional modules,
  // and plugin jars that are automatic modules.
  uses dev.initcall.spi.EntryTable;
  uses dev.initcall.internal.link.ScanExtension;
  uses dev.initcall.internal.extension.ModulesExtension;
}
