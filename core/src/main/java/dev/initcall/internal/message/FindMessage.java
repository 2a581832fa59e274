package dev.initcall.internal.message;

/** What can go wrong in the search for tables. */
public enum FindMessage implements Message {
  NO_TABLE(
      "no initcall table was found, so nothing will run. The likely causes: initcall-processor is not on the compiler's processor path (JDK 23 and later ignore a processor on the class path unless -proc:full is given: use that, -processorpath, Maven's annotationProcessorPaths or Gradle's annotationProcessor); an earlier annotation processor claims every annotation (put initcall-processor first in the order of processors); the classes are Kotlin, Groovy or Scala (run initcall index on them, or name their packages in scan); the plugin jars are not on the class path, or their modules are not resolved (--add-modules); or packaging dropped META-INF/services"),
  CANNOT_SEARCH("cannot search %s for tables (%s); replace or remove what the cause names"),
  SKIPPED_JAR(
      "java skips %s because it is damaged or no jar (%s), so any entries in it do not run; copy or build it again, or take it off the class path"),
  SKIPPED_BY_SLASH(
      "java skips %s because a folder's URL must end in '/' and a jar's must not, so any entries in it do not run; correct the URL"),
  BOOT_LAYOUT(
      "%s has its classes under BOOT-INF/classes or WEB-INF/classes, as a Spring Boot executable jar or a WAR does, and only its own launcher finds them there, so its entries do not run; use the plain jar (Maven's *.jar.original, Gradle's *-plain.jar), or turn off repackaging for the plugin"),
  TWO_VERSIONS(
      "%s and %s are two versions of one plugin, and only the entries of the first run; remove one of them"),
  CLASS_TWICE(
      "%s and %s have different versions of %s; each class that both have comes from the first, and the other entries of both run; keep one version"),
  NOT_MULTI_RELEASE(
      "%s has tables under META-INF/versions, which java does not search, so their entries do not run; pack it as a jar with \"Multi-Release: true\" in its manifest"),
  SOURCE_LAUNCH(
      "%s names %s, but java runs no processor on a source file, so any entries in it do not run; compile it with javac and initcall-processor, or call that code from main"),
  TABLE_UNREADABLE("the table %s of %s cannot be read (%s); mend that, and build or copy it again"),
  TABLE_MISSING(
      "the table %s of %s is listed but missing, and its entries with it; rebuild from clean, and keep the generated InitTable_* classes when shrinking or minimising"),
  TABLE_NOT_LOADED("the table %s of %s cannot be loaded (%s): %s"),
  TABLE_DAMAGED("the table %s of %s is damaged (%s); rebuild it from clean"),
  TABLE_FORMAT(
      "the table %s of %s has format version %s, and this runtime reads up to %s; upgrade initcall-core to the newer version that it was built with"),
  FOREIGN_TABLE(
      "the table %s of %s belongs to another copy of initcall, so its entries do not run here; if they should, use one initcall-annotations, relocated alike in every jar"),
  MARKERS_DROPPED(
      "packaging dropped the *.initcall files from %s, so the tables of jars merged into it may be lost; keep those files, each beside its class"),
  UNRESOLVED_MODULE(
      "the module %s is present but nothing requires it, so its entries do not run; start with --add-modules %1$s"),
  SERVICE_NOT_USED(
      "the module %s provides %s, but no module uses that service, so the provider is missing; add \"uses %2$s;\" to the module-info.java of the module that reads it, or start with --add-modules %1$s"),
  CHANGED_SINCE_LINK("%s, so the tables were searched for anew; run initcall link again"),
  ABSENT_JAR(
      "the manifest of %s names %s, which does not exist, so any plugins in it are missing; add it, or correct the Class-Path"),
  ADDED_SINCE_LINK(
      "%s was added after linking, and is on the class path only if a manifest names it; give it to initcall link, or remove it");

  private final String template;

  FindMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
