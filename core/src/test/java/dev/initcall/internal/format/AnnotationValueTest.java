package dev.initcall.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AnnotationValueTest {
  /** Otherwise a check on JDK 25 would call a table that JDK 17 wrote stale. */
  @Test
  void aNumberIsTheSameWhicheverJdkWroteIt() {
    assertThat(withDouble("1.9999999999999998E23")).isEqualTo(withDouble("2.0E23"));
    assertThat(withDouble("2.1E23")).isNotEqualTo(withDouble("2.0E23"));
  }

  private static List<AnnotationValue> withDouble(String text) {
    return AnnotationValue.decode(new String[] {": annotation 1", "p.M", ":value Double " + text});
  }
}
