package lom;

import dev.initcall.annotations.*;

@InitCall
@lombok.NoArgsConstructor
@lombok.AllArgsConstructor
class Service {
  @lombok.Getter private String name = "service";

  void init() {
    getName();
  }
}
