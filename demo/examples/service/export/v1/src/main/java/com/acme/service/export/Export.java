package com.acme.service.export;

import com.acme.service.api.Route;
import com.acme.service.api.Store;
import com.google.gson.Gson;
import dev.initcall.annotations.Symbol;

final class Export {
  private Export() {}

  @Route(value = "GET /export", help = "gives the notes as JSON", contentType = "application/json")
  static String json(@Symbol Store store, String body) {
    return new Gson().toJson(store.all());
  }
}
