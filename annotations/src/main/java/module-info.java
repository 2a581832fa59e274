/** The annotations of initcall, and the base class of generated tables. */
module dev.initcall.annotations {
  requires static org.jspecify;

  exports dev.initcall.annotations;
  exports dev.initcall.spi;
}
