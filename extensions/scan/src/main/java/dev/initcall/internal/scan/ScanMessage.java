package dev.initcall.internal.scan;

import dev.initcall.internal.message.Message;

/** What reading class files shows: the warnings of a scan, and the errors of a check. */
public enum ScanMessage implements Message {
  EMPTY_PACKAGE(
      "scan names the package %s, which has no class; correct the name, add its jar, or on the module path name it in --add-modules"),
  UNREADABLE_CLASS(
      "%s (%s) is no readable class file, so any entry in it is lost (%s); build or copy it again"),
  UNREADABLE_JAR(
      "the classes of %s cannot be listed, so scan and check miss any entry in it (%s); mend what the cause names, or run the check on the plain jars"),
  NESTED_JAR(
      "%s holds %s, which was not checked, since only that jar's own launcher could load it; if it has entries, put it on the checked class path"),
  NOT_OPEN(
      "scan cannot reach it in %s; add \"opens %s to dev.initcall.core\" there, or build it with initcall-processor"),
  NOT_IN_TABLE(
      "%s is annotated, but no table holds it, so it is lost; rebuild it from clean, with initcall-processor on the processor path%s, and first in the order of processors, since an earlier one may claim every annotation. For Kotlin, Groovy or Scala, run initcall index on the classes, or name the package in scan (-Dinitcall.scan)"),
  SERVICE_NOT_LISTED(
      "%s has service = true, but no META-INF/services/%s lists it, so a ServiceLoader misses it; rebuild it from clean with initcall-processor, and let the packager merge and relocate those files"),
  STALE_ENTRY(
      "the table entry %s is stale: %s; rebuild it from clean, with initcall-processor on the processor path");

  private final String template;

  ScanMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
