/** Reads class files, for the scan and the check. ClassGraph and the rules are shaded into it. */
module dev.initcall.scan {
  requires dev.initcall.core;
  requires java.logging;
  requires java.management;
  requires java.xml;
  requires jdk.unsupported;

  exports dev.initcall.internal.check to dev.initcall.core, dev.initcall.modules;
  exports dev.initcall.internal.classfile to dev.initcall.modules;
  exports dev.initcall.internal.scan to dev.initcall.modules;

  provides dev.initcall.internal.link.ScanExtension with dev.initcall.internal.check.ScanArtifact;
}
