package com.acme.blog;

import com.acme.slugs.Slugs;

/** Uses the library as it would use any other. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.out.println(Slugs.of("Salt & Pepper"));
  }
}
