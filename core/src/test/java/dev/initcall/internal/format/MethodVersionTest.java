package dev.initcall.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MethodVersionTest {
  @ParameterizedTest
  @CsvSource({
    "com.acme.Task, shaded.com.acme.Task, true",
    "[[Lcom.acme.Task;, [[Lshaded.com.acme.Task;, true",
    "[Lcom.acme.Task;, [[Lcom.acme.Task;, false",
    "com.acme.Task, com.acme.Job, false",
    "java.util.Date, java.sql.Date, false",
    "[Ljava.util.Date;, [Ljava.sql.Date;, false",
    "javax.naming.Name, javax.lang.model.element.Name, false",
    "[I, [J, false"
  })
  void relocationAloneKeepsAVersion(String parameter, String other, boolean same) {
    assertThat(taking(parameter).equals(taking(other))).isEqualTo(same);
  }

  private static String taking(String parameter) {
    return MethodVersion.of("run", false, "void", List.of(parameter));
  }
}
