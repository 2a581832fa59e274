package com.acme.blog;

import com.acme.slugs.Rule;

/** An ordinary provider, which is listed in {@code META-INF/services}. */
public final class Ampersands implements Rule {
  @Override
  public String apply(String text) {
    return text.replace("&", "and");
  }
}
