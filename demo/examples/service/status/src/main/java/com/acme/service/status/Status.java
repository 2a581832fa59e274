package com.acme.service.status;

import com.acme.service.api.Job;
import com.acme.service.api.Route;
import com.acme.service.api.Store;
import dev.initcall.annotations.Symbol;

final class Status {
  private Status() {}

  @Route(
      value = {"GET /status", "GET /"},
      help = "counts the notes")
  static String count(@Symbol Store store, String body) {
    return "notes: " + store.all().size();
  }

  @Job(everySeconds = 60, help = "prints the number of notes")
  static void report(@Symbol Store store) {
    System.out.println(count(store, ""));
  }
}
