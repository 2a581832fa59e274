package com.acme.service.api;

import java.util.List;

/** Keeps the notes. Plugins get the one store as a symbol, and may use it on any thread. */
public interface Store {
  void add(String note);

  /** Returns the notes, oldest first. */
  List<String> all();
}
