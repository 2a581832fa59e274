package com.acme.slugs;

import java.util.Locale;

/** Runs late, because it drops the punctuation that other rules look for. */
@Order(100)
final class Hyphens implements Rule {
  @Override
  public String apply(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
  }
}
