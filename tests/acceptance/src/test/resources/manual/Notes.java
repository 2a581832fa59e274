package notes;

import dev.initcall.Registry;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Symbol;
import java.util.List;
import java.util.Optional;

public class Notes {
  interface Store {
    List<String> notes();
  }

  @InitCall
  static void show(@Symbol Store store, @Symbol("title") Optional<String> title) {
    System.out.println(title.orElse("notes") + ": " + store.notes());
  }

  @InitCall
  @ExportSymbol
  static Store openStore() {
    System.out.println("store: open");
    return () -> List.of("milk");
  }

  public static void main(String[] args) {
    Registry.runAll(args);
    System.out.println(Registry.symbol(Store.class).orElseThrow().notes().size());
  }
}
