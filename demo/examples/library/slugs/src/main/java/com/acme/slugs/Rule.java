package com.acme.slugs;

/** One step on the way from a title to its slug. Plugins implement this. */
public interface Rule {
  String apply(String text);
}
