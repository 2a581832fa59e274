package com.acme.service.notes;

import static org.assertj.core.api.Assertions.assertThat;

import com.acme.service.api.Command;
import com.acme.service.api.Route;
import com.acme.service.api.Store;
import dev.initcall.Kernel;
import dev.initcall.junit.InitCallTest;
import dev.initcall.junit.Substitute;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@InitCallTest(include = "com.acme.service.notes")
class NotesTest {
  @Substitute Store store = new ListStore(new ArrayList<>());

  @Test
  void aPostedNoteIsStored(Kernel kernel) {
    kernel.section(Route.Handler.class).match("POST /notes").orElseThrow().get().answer("milk");

    assertThat(store.all()).containsExactly("milk");
  }

  @Test
  void theWordsOfACommandAreOneNote(Kernel kernel) {
    kernel.section(Command.Action.class).match("add").orElseThrow().get().run(List.of("a", "b"));

    assertThat(store.all()).containsExactly("a b");
  }

  private record ListStore(List<String> all) implements Store {
    @Override
    public void add(String note) {
      all.add(note);
    }
  }
}
