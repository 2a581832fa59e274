package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.initcall.Kernel;
import dev.initcall.Registry;
import dev.initcall.junit.InitCallTest;
import dev.initcall.junit.Substitute;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

@InitCallTest
class ShopTest {
  private final List<String> sent = new ArrayList<>();
  @Substitute private final Shop.Mail mail = sent::add;

  @Nested
  class Opened {
    @Test
    void announcesItself(Kernel kernel) {
      assertEquals(List.of("open"), sent);
      assertSame(kernel, Registry.kernel());
    }
  }
}
