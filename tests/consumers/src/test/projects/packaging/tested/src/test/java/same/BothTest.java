package same;

import dev.initcall.annotations.*;

class BothTest {
  @InitCall
  static void fixture() {}

  @org.junit.jupiter.api.Test
  void runsMainsAndItsOwn() {
    org.junit.jupiter.api.Assertions.assertEquals(
        java.util.List.of("same.BothTest.fixture", "same.Product"),
        dev.initcall.Registry.runAll().results().stream().map(each -> each.name()).toList());
  }
}
