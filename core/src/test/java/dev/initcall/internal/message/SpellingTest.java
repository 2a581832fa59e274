package dev.initcall.internal.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource({"shedule,schedule", "schedulers,scheduler", "xxdb,db", "tracr,trace", "dx,db"})
  void theNearestNameIsSuggested(String typed, String meant) {
    assertThat(
            new Spelling(List.of("trace", "scheduler", "schedule", "dc", "db")).suggestion(typed))
        .endsWith('"' + meant + '"');
  }

  @ParameterizedTest
  @CsvSource({
    "CONFIG_BAKCUP,CONFIG_BACKUP",
    "config_backup,CONFIG_BACKUP",
    "CONFG_BACKUP,CONFIG_BACKUP",
    "BACKUP,CONFIG_BACKUP",
    "com.acem.usb,com.acme.usb",
    "CONFIG_BASE,",
    "CONFIG_B,",
    "CONFIG_USB3,",
    "com.acme.pci,"
  })
  void onlyALikelySlipIsANearMiss(String typed, String meant) {
    List<String> names = List.of("CONFIG_BACKUP", "CONFIG_A", "CONFIG_USB2", "com.acme.usb");
    assertThat(new Spelling(names).nearMiss(typed)).isEqualTo(meant);
  }

  @Test
  void withoutNamesThereIsNoSuggestion() {
    assertThat(new Spelling(List.of()).suggestion("db")).isEmpty();
  }

  @Test
  void aLongReportGetsOnlyItsFirstTwentySuggestions() {
    Spelling spelling = new Spelling(List.of("db"));
    assertThat(IntStream.range(0, 100).filter(i -> !spelling.suggestion("dx").isEmpty()))
        .containsExactlyElementsOf(IntStream.range(0, 20).boxed().toList());
  }
}
