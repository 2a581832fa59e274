package dev.initcall.junit;

import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** What a test class can get wrong. Each text names the place, the cause and the fix. */
enum MisuseMessage {
  BAD_TEST_SETTING("[InitCallBadTestSetting] the @InitCallTest of %s: %s"),
  NOT_ONE_SETTING(
      "[InitCallNotOneSetting] the @InitCallTest of %s: element %s of set is not one setting; write set = {\"CONFIG_A=y\", \"CONFIG_B=n\"}"),
  ARGUMENT_NOT_TAKEN(
      "[InitCallArgumentNotTaken] the @InitCallTest of %s: no @BootParam takes the argument \"%s\"; correct it, or put it after \"--\" if your own code parses it%s"),
  NO_TEST_KERNEL(
      "[InitCallNoTestKernel] %s has no kernel, so %s has no effect; put @InitCallTest on the class"),
  OUTSIDE_TEST(
      "[InitCallOutsideTest] %s takes a %s, but there is one only during a test under @InitCallTest; take it in such a test, or in its @BeforeEach or @AfterEach methods"),
  SUBSTITUTE_NULL(
      "[InitCallSubstituteNull] the @Substitute field %s is null when the kernel must boot; set it where it is declared, or in a @BeforeEach method that takes no Kernel or BootReport"),
  SUBSTITUTE_CHANGED(
      "[InitCallSubstituteChanged] the @Substitute field %s was set after the kernel had booted with its earlier value; set it only once, or leave it null until the @BeforeEach method sets it"),
  SUBSTITUTE_TWICE(
      "[InitCallSubstituteTwice] the fields %s and %s both substitute \"%s\"; remove one, or name its symbol");

  private final String template;

  MisuseMessage(String template) {
    this.template = template;
  }

  RuntimeException exception(Object... arguments) {
    return new ExtensionConfigurationException(template.formatted(arguments));
  }
}
