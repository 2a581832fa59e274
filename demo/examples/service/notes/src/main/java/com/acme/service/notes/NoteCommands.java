package com.acme.service.notes;

import com.acme.service.api.Command;
import com.acme.service.api.Store;
import dev.initcall.annotations.Symbol;
import java.util.List;

final class NoteCommands {
  private NoteCommands() {}

  @Command(value = "list", help = "prints the notes")
  static void list(@Symbol Store store, List<String> words) {
    store.all().forEach(System.out::println);
  }

  @Command(value = "add", help = "stores its words as a note")
  static void add(@Symbol Store store, List<String> words) {
    store.add(String.join(" ", words));
  }
}
