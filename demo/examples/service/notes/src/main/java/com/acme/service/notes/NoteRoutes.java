package com.acme.service.notes;

import com.acme.service.api.Route;
import com.acme.service.api.Store;
import dev.initcall.annotations.Symbol;

final class NoteRoutes {
  private NoteRoutes() {}

  @Route(value = "GET /notes", help = "lists the notes")
  static String list(@Symbol Store store, String body) {
    return String.join("\n", store.all());
  }

  @Route(value = "POST /notes", help = "stores the body as a note")
  static String add(@Symbol Store store, String body) {
    store.add(body);
    return "stored";
  }
}
