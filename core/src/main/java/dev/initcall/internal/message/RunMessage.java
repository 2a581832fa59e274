package dev.initcall.internal.message;

/** What can go wrong while a kernel boots, serves values and shuts down. */
public enum RunMessage implements Message {
  FAILED("%s"),
  SKIPPED("%s is skipped: %s"),
  BOOT_STOPPED("%s stopped because %s"),
  LISTENER_THREW("a listener threw on %s"),
  STILL_RUNNING("after %s s, still waiting for %s"),
  NO_VALUE("%s has no value: %s"),
  PROBE_FAILED("probe of %s by %s failed: %s"),
  BOOT_INSIDE_CALL(
      "an initcall asked to boot the kernel that is running it; a library should read its own section with SectionTable.load, and a plugin should use a look-up, or order the calls with after or needs"),
  BOOT_INSIDE_INITIALISER(
      "the static initialiser of %s waited %s s for a boot that made no progress, probably because an initcall is waiting for that class; boot from main, and let a library use SectionTable.load"),
  MODULE_INSIDE_CALL(
      "an initcall or exit call cannot load or unload modules; do that after the boot"),
  CLOSED("this kernel is closed; build a new one to boot, or call Registry.reset()"),
  STEP_FAILED("%s failed: %s"),
  LEFT_BEHIND("%s %s; going on without it"),
  CLOSE_AWAITED(
      "%s waits for the thread %s, which waits for the shutdown; that thread's close() returns now, and the shutdown goes on without it"),
  LOOK_UP_CYCLE(
      "look-ups form a cycle: %s; move one of them out of its constructor or static initialiser"),
  INITIALISER_CYCLE(
      "the static initialiser of %s asks for %s, while the thread that makes %s seems to wait for that initialiser; move the look-up out of the static initialiser"),
  REVERSED_RANGE("the range from \"%s\" to \"%s\" is reversed; swap its ends"),
  IMPORT_NOT_STARTED(
      "%s imports %s, whose initcall %s has not run yet; ask for the value from a later initcall, or after the boot"),
  NOT_STARTED(
      "the initcall %s has not ended yet; ask for its value from a later initcall, or after the boot"),
  VALUE_CLOSED(
      "the kernel has closed it, or something that it uses; an entry or exit call that needs it during a shutdown must import it with @Symbol"),
  MADE_TOO_LATE(
      "it would have to be closed, but it is too late in the shutdown for that; ask for it earlier"),
  LATE_ARGUMENTS(
      "the kernel has booted already, so arguments that its boot did not have cannot take effect; give them to the first runAll or boot"),
  UNKNOWN_PARAMETER(
      "the command line has %s, which no @BootParam of the application takes; correct it, unless it is meant for a module%s"),
  NOT_CONSTRUCTIBLE(
      "%s is a field, a method, a listed class or a Kotlin object, so it cannot be constructed; use get()"),
  CONFIGURED_TOO_LATE(
      "the process-wide kernel is in use already; call Registry.configure before any other method of Registry, or after Registry.reset()"),
  RUN_AFTER_SHUTDOWN(
      "runAll runs nothing, because the kernel has been shut down; call Registry.reset() first to start again"),
  RUN_FROM_OTHER_LOADER(
      "runAll does not run the entries of %s, because the process-wide kernel was made for another class loader; call Registry.reset() before a restart, or give each application a Kernel of its own"),
  LOOK_UP_FROM_OTHER_LOADER(
      "Registry does not have the entries of %s, because the process-wide kernel was made for another application; call Registry.reset() before a restart, or give each application a Kernel of its own"),
  SECOND_KERNEL(
      "the thread %s called Registry outside Registry.use, and gets a second kernel that has not booted; ask the application's own Kernel, or call Registry.use on that thread"),
  UNDEPLOYED_WHILE_UP(
      "the web application with %s was undeployed while its kernel was up, so its exit calls have not run and its classes stay in memory; call Registry.reset() in a ServletContextListener's contextDestroyed"),
  JAR_NOT_CLOSED("cannot close the jars of %s: %s");

  private final String template;

  RunMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
