package dev.initcall.internal.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.LinkException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  @Test
  void quotesKeepSpacesAndThereAreNoEscapes() throws Exception {
    assertThat(
            CommandLine.split(
                " a\tb=1\r\nc=\"x y\" \"d=x y\" e=\"\" f=a\"b c\"d g=\\ h=\"a\"b i=a=b "))
        .containsExactly(
            "a", "b=1", "c=x y", "d=x y", "e=", "f=a\"b c\"d", "g=\\", "h=\"a\"b", "i=a=b");
  }

  @Test
  void aWordIsSplitAtItsFirstEqualsSign() {
    assertThat(CommandLine.name("log-level=a-b=c")).isEqualTo("log_level");
    assertThat(CommandLine.value("log-level=a-b=c")).isEqualTo("a-b=c");
    assertThat(CommandLine.name("=a")).isEmpty();
    assertThat(CommandLine.value("=a")).isEqualTo("a");
    assertThat(CommandLine.value("bare")).isNull();
  }

  @Test
  void anOpenQuoteIsAnErrorThatNamesItsColumnAndShowsNoText() {
    assertThatThrownBy(() -> CommandLine.split("a b=\"c d"))
        .hasMessageContaining("no closing quote")
        .hasMessageEndingWith("column 3");
  }

  @Test
  void oneMebibyteIsTheLimit() throws Exception {
    assertThat(CommandLine.split("a".repeat(1 << 20))).hasSize(1);
    assertThatThrownBy(() -> CommandLine.split("a".repeat((1 << 20) + 1)))
        .hasMessageContaining("limit of 1 MiB");
    assertThatThrownBy(() -> CommandLine.split("é".repeat(1 << 20)))
        .hasMessageContaining("limit of 1 MiB");
  }

  @ParameterizedTest
  @CsvSource({
    "boolean,,true",
    "boolean,Y,true",
    "boolean,1,true",
    "boolean,oN,true",
    "boolean,TRUE,true",
    "boolean,yes,true",
    "boolean,No,false",
    "boolean,n,false",
    "boolean,0,false",
    "boolean,OFF,false",
    "boolean,False,false",
    "int,010,10",
    "int,+7,7",
    "int,-0X1F,-31",
    "int,2147483647,2147483647",
    "int,-2147483648,-2147483648",
    "long,0x7fffffffffffffff,9223372036854775807",
    "string,,''",
    "string,a b,a b"
  })
  void valuesAreReadByTheirHandlersType(String type, String value, String expected)
      throws Exception {
    assertThat(CommandLine.parse(type, value)).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "boolean,'',not a boolean",
    "boolean,m,not a boolean",
    "boolean,2,not a boolean",
    "int,,not a number",
    "int,0x,not a number",
    "int,0x-1,not a number",
    "int,1k,not a number",
    "int,٣,not a number",
    "int,2147483648,out of range",
    "long,-9223372036854775809,out of range"
  })
  void aBadValueSaysWhy(String type, String value, String cause) {
    assertThatThrownBy(() -> CommandLine.parse(type, value)).hasMessageContaining(cause);
  }

  @Test
  void anyLineGivesWordsThatLoseNoTextOrAClearError() {
    Random random = new Random(3);
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(12), 0, 11).forEach(n -> text.append("a1\"= \t-\\0xé".charAt(n)));
      String line = text.toString();
      boolean balanced = line.chars().filter(letter -> letter == '"').count() % 2 == 0;
      try {
        List<String> words = CommandLine.split(line);
        assertThat(balanced).as(line).isTrue();
        assertThat(String.join("", words).replaceAll("[\"\\s]", ""))
            .isEqualTo(line.replaceAll("[\"\\s]", ""));
        for (String word : words) {
          assertThat(CommandLine.parse("int", CommandLine.value(word))).isInstanceOf(Integer.class);
        }
      } catch (LinkException e) {
        assertThat(e.getMessage()).as(line).contains(balanced ? "number" : "no closing quote");
      }
    }
  }
}
