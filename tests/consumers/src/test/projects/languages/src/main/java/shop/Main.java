package shop;

import dev.initcall.Registry;
import dev.initcall.annotations.InitCall;
import java.util.ArrayList;
import java.util.List;

@Entity
public class Main {
  public static void main(String[] args) {
    List<String> started = new ArrayList<>();
    Registry.runAll().results().stream()
        .filter(each -> each.outcome().name().equals("OK"))
        .forEach(each -> started.add(each.name().replace("shop.", "")));
    int entities = Registry.section("shop.Entity", Class.class).size();
    System.out.println("started " + started + ", entities: " + entities);
  }

  @InitCall(level = 2)
  static void java() {}
}
