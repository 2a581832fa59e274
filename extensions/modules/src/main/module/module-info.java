/** Loads, replaces and watches modules. */
module dev.initcall.modules {
  requires dev.initcall.core;
  requires dev.initcall.scan;
  requires java.logging;
  requires java.management;
  requires jdk.zipfs;
  requires static java.sql;

  exports dev.initcall.internal.module to dev.initcall.core;

  provides dev.initcall.internal.extension.ModulesExtension with
      dev.initcall.internal.module.ModulesArtifact;
}
