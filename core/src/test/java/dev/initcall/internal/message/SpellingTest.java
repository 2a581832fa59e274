package dev.initcall.internal.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource({"shedule,schedule", "schedulers,scheduler", "xxdb,db", "tracr,trace", "dx,db"})
  void theNearestNameIsSuggested(String typed, String meant) {
    assertThat(Spelling.suggestion(typed, List.of("trace", "scheduler", "schedule", "dc", "db")))
        .endsWith('"' + meant + '"');
  }

  @Test
  void withoutNamesThereIsNoSuggestion() {
    assertThat(Spelling.suggestion("db", List.of())).isEmpty();
  }
}
