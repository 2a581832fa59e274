package com.acme.service.stores;

import com.acme.service.api.Store;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.InitCall;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps the notes until the service stops. */
@InitCall
@ExportSymbol(type = Store.class)
final class MemoryStore implements Store {
  private final List<String> notes = new CopyOnWriteArrayList<>();

  @Override
  public void add(String note) {
    notes.add(note);
  }

  @Override
  public List<String> all() {
    return List.copyOf(notes);
  }
}
