package dev.initcall.internal.message;

/** What can be wrong with a set of tables, or with a look-up in them. */
public enum LinkMessage implements Message {
  DEPENDENCY_CYCLE(
      "dependency cycle: %s; drop one of these after, before, needs or @Symbol references"),
  DEPENDS_ON_LATER_LEVEL(
      "%s in level %s %s, but %s is in the later level %s; change one of the levels, or drop the dependency"),
  BEFORE_WHAT_HAS_RUN(
      "%s in level %s runs before %s, but that %s; change one of the levels, or drop the before"),
  ORDERED_BY_NOTHING("%s runs %s, which matches no initcall; check the name"),
  NEEDS_ABSENT("%s needs %s, which is absent; it will be skipped"),
  UNKNOWN_SECTION(
      "nothing declares or fills the section \"%s\"; add its jar, or declare it with @Section on an annotation%s"),
  READS_BUILT_IN("section \"%s\" is built in and cannot be read; name a section of your own"),
  SECTION_TYPES_DIFFER(
      "section \"%s\" is declared as %s by %s, and as %s by %s; give both one type, or rename one of the sections"),
  SECTION_READ_AS(
      "section \"%s\" is read as %s, but %s has the type %s; read it as that type, or correct the entry"),
  LEFT_OUT_OF_BUILD("%s is switched on, but %s; rebuild it with that changed"),
  UNKNOWN_SYMBOL(
      "unknown symbol \"%s\", imported by %s; add the jar that exports it, or make the parameter an Optional%s"),
  DUPLICATE_SYMBOL(
      "duplicate symbol \"%s\": it is defined by %s and by %s; remove or rename one, or make it weak = true"),
  IMPORT_TYPE("wrong type: %s imports %s as %s, but its type is %s; make the two agree"),
  TYPE_COPIES(
      "wrong type: %s asks for %s as %s, but each has its own copy of that type, from the class loaders %s and %s; move the type into the host, or call Registry.reset() before a restart in one JVM"),
  SYMBOL_READ_AS("wrong type: %s is read as %s, but its type is %s; read it as that"),
  NAMESPACE_NOT_IMPORTED(
      "%s uses %s from the namespace %s, but does not import it; add namespace = \"%3$s\" to its @Symbol"),
  SYMBOL_VERSION(
      "%s disagrees about version of %s: the owner's %s lacks or has changed %s; build both against one version of that interface"),
  UNMATCHED_NAME(
      "%s names %s, which matches no entry; correct or remove it, or see that its jar is there and was built with the processor"),
  MEMBER_IN_ORDER(
      "the link order names %s, which is a member, but it ranks only packages and classes; write %s, or use priority"),
  MISSPELT_NAME("%s names %s, which matches no entry; letter case and dots matter, so write %s"),
  UNTESTED_SETTING(
      "the configuration sets %s, which no @IfConfig tests; correct it, unless your code reads it%s"),
  UNKNOWN_SERVICE(
      "initcall.services names %s, which is no class on the class path; correct it, or add its jar"),
  BAD_PROVIDER(
      "%s is listed as a provider of %s, but %s; correct that line of META-INF/services, or remove its jar. A kernel can also exclude it"),
  EXPORT_IS_OFF(
      "unknown symbol \"%s\", imported by %s: %s. Switch one export on, or make each import an Optional"),
  NEEDS_KERNEL(
      "SectionTable.load leaves out %s, because %s; do without that, or read the section from a kernel"),
  SERVICE_NOT_EXPORTED(
      "initcall cannot reach the providers of %s; make that type public, and add \"exports %s%s;\" to the module-info.java of %s"),
  SERVICE_FILE("a provider in %s is left out: %s; correct that file"),
  MISSING_ARTIFACT(
      "%s needs initcall-%s, which is missing; add the dependency dev.initcall:initcall-%2$s:%s beside initcall-core. A jlink image also needs --add-modules dev.initcall.%2$s"),
  ARTIFACT_VERSION(
      "the version of initcall-%s is %s, and that of initcall-core is %s; depend on dev.initcall:initcall-%1$s:%3$s");

  private final String template;

  LinkMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
