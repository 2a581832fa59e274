package dev.initcall.internal.message;

/** Why a module cannot be loaded or unloaded. */
public enum ModuleMessage implements Message {
  MODULE_NOT_NOW("modules load only between a successful boot and close; boot the kernel first"),
  MODULE_INSIDE_CALL(
      "an initcall or exit call cannot load or unload modules; do that after the boot"),
  MODULE_LOADED("module %s (%s) is already loaded; unload it first"),
  MODULE_NOT_LOADED("module %s is not loaded; the loaded ones are %s"),
  MODULE_IN_USE("module %s is in use by %s; unload those first"),
  MODULE_IN_HOST("%s is already loaded as part of the host; take it off the class path"),
  MODULE_WITHOUT_TABLE(
      "%s has no initcall table; build it with initcall-processor on the processor path"),
  MODULE_UNREADABLE("%s: cannot be read (%s); copy or build it again"),
  MODULE_CYCLE("modules need each other: %s; merge them, or make one of the references weak"),
  ENTRY_LOADED(
      "%s is already loaded, in module %s; unload that first, or move what both hold into the host");

  private final String template;

  ModuleMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
