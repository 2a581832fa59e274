package com.acme.slugs;

import dev.initcall.SectionTable;

/** Turns a title into a slug, which is the readable part of a URL. */
public final class Slugs {
  private static final SectionTable<Rule> RULES = SectionTable.load(Rule.class);

  private Slugs() {}

  public static String of(String title) {
    String text = title;
    for (Rule rule : RULES) {
      text = rule.apply(text);
    }
    return text;
  }
}
