package dev.initcall.internal.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.LinkException;
import dev.initcall.internal.format.Condition;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigFileTest {
  @TempDir Path folder;

  @Test
  void aFileOfADistributionsSizeAndFormsIsReadCorrectly() throws Exception {
    String[][] forms = {
      {"%s=y", "y"},
      {"%s=m", "m"},
      {"%s=n", "n"},
      {"# %s is not set", "n"},
      {"%s=250", "250"},
      {"%s=-1", "-1"},
      {"%s=0xdead000000000000", "0xdead000000000000"},
      {"%s=1f", "1f"},
      {"%s=", ""},
      {"%s=\"\"", ""},
      {"%s=\"gcc (Debian 12.2.0-14) # a=b\"", "gcc (Debian 12.2.0-14) # a=b"},
      {"%s=\"say \\\"hi\\\" C:\\\\\"", "say \"hi\" C:\\"},
    };
    StringBuilder text = new StringBuilder("#\n# Automatically generated file; DO NOT EDIT.\n#\n");
    Map<String, String> expected = new HashMap<>();
    for (int i = 0; i < 10_000; i++) {
      String symbol = "CONFIG_" + i + "_Az";
      text.append(forms[i % forms.length][0].formatted(symbol));
      text.append(i % 50 == 0 ? "\n# end of General setup\n\n" : "\n");
      expected.put(symbol, forms[i % forms.length][1]);
    }

    assertThat(texts(ConfigFile.read(file(text.toString())))).isEqualTo(expected);
  }

  @Test
  void aFileAsPeopleSaveItMeansTheSameAndTheLastLineWins() throws Exception {
    String text = "\uFEFFCONFIG_A=n\r\n\r\n  CONFIG_A = Y \r\nCONFIG_B=m\r#CONFIG_B\tIs  Not Set ";

    assertThat(texts(ConfigFile.read(file(text))))
        .isEqualTo(Map.of("CONFIG_A", "y", "CONFIG_B", "n"));
  }

  @Test
  void invisibleLettersDoNotHideThatASymbolIsNotSet() throws Exception {
    assertThat(
            texts(strictly("#\u00A0CONFIG_A\u00A0is\u202Fnot set\u200B\n# CONFIG_B is not set\0")))
        .isEqualTo(Map.of("CONFIG_A", "n", "CONFIG_B", "n"));
  }

  @Test
  void otherCommentsSetNothing() throws Exception {
    Map<String, ConfigValue> values =
        strictly("# CONFIG_A=y\n# CONFIG_A is not set yet\n# a-b is not set\nB=\"y\"");

    assertThat(values).containsOnlyKeys("B");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CONFIG_A           | no '='
          =y                 | a symbol's name
          CONFIG-A=y         | a symbol's name
          CONFIG_É=y         | a symbol's name
          config_a=y         | letter case
          CONFIG_A=“text”    | straight double quotes
          CONFIG_A="open     | no closing quote
          CONFIG_A="open\\"  | no closing quote
          CONFIG_A="a"b      | follows the closing quote
          """)
  void aFaultyLineStopsABuildAndWarnsAStartWithFileLineAndCause(String line, String cause)
      throws Exception {
    String text = "CONFIG_OK=y\n\n" + line + "\nCONFIG_LAST=y";
    List<String> warnings = new ArrayList<>();

    assertThatThrownBy(() -> strictly(text))
        .isInstanceOf(LinkException.class)
        .hasMessageMatching("\\[InitCallConfig\\w+] " + Pattern.quote(file(text) + ":3: ") + ".*")
        .hasMessageContaining(cause);
    assertThat(ConfigFile.read(file(text), warnings)).containsKeys("CONFIG_OK", "CONFIG_LAST");
    assertThat(warnings).singleElement().asString().contains(".config:3: ", cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CONFIG_A=yes                | yes      | on
          CONFIG_A=No                 | No       | off
          CONFIG_A=y # why            | y        | on
          CONFIG_A=m#why              | m        | on
          CONFIG_A=y;                 | y;       | guessed on
          CONFIG_A=module             | module   | guessed on
          CONFIG_A=none               | none     | guessed off
          CONFIG_A=no,se,dk           | no,se,dk | guessed off
          CONFIG_A=a#b                | a#b      | neither
          CONFIG_A=True               | True     | on
          CONFIG_A=FALSE # why        | FALSE    | off
          '# CONFIG_A is not set # x' | n        | off
          CONFIG_A="true"             | true     | on
          CONFIG_A=OFF                | OFF      | off
          CONFIG_A=1                  | 1        | on
          CONFIG_A=1#2                | 1#2      | neither
          CONFIG_A="manual"           | manual   | neither
          CONFIG_A="a # b" # why      | a # b    | neither
          CONFIG_A=250 # why          | 250      | neither
          CONFIG_A=ffff0000           | ffff0000 | neither
          CONFIG_A=face               | face     | neither
          CONFIG_A=0x                 | 0x       | neither
          CONFIG_A=1g                 | 1g       | neither
          CONFIG_A=-                  | -        | neither
          CONFIG_A=٣                  | ٣        | neither
          CONFIG_A=ttyS0,115200       | ttyS0,115200 | neither
          CONFIG_kmod-usb_2.0+=y      | y        | on
          """)
  void whatLinuxTakesIsReadWithoutAFault(String line, String text, String state) throws Exception {
    ConfigValue value = strictly(line).values().iterator().next();

    assertThat(value.text()).isEqualTo(text);
    assertThat(value.isSwitch()).isEqualTo(state.startsWith("o"));
    assertThat(value.firstLetterWarning("A") != null).isEqualTo(state.startsWith("guessed"));
    assertThat(value.isOn()).isEqualTo(state.endsWith("on"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CONFIG_A=\"hunter2",
        "CONFIG_A='hunter2'",
        "CONFIG_A: hunter2",
        "CONFIG_A hunter2=x",
        "CONFIG_A=\"a\"hunter2",
        "CONFIG_A=hunter2;CONFIG_B=y",
        "CONFIG_A=\033[1mhunter2"
      })
  void aFaultyLineIsNamedByItsSymbolAndNeverShown(String line) throws Exception {
    List<String> warnings = new ArrayList<>();

    ConfigFile.parse("f", line + "\nhunter2\nCONFIG_OK=y", warnings);

    assertThat(warnings).hasSize(2).noneMatch(warning -> warning.contains("hunter2"));
    assertThat(warnings.get(0)).contains("f:1: ").endsWith("(CONFIG_A)");
  }

  @ParameterizedTest
  @CsvSource({"y,ON,true", "no,0,true", "y,m,false", "0,n,false", "off,n,false", "1,1,true"})
  void onlyAConditionOnYesOrNoTakesOtherSpellings(String wanted, String given, boolean holds) {
    assertThat(Condition.of("A=" + wanted, false).holds(set(given))).isEqualTo(holds);
  }

  @Test
  void aConditionFindsTheWordThatAFileHasForASwitch() throws Exception {
    Map<String, ConfigValue> values = strictly("A=no\nB=yes");

    assertThat(Condition.of("A=no", false).holds(values.get("A"))).isTrue();
    assertThat(Condition.of("B=yes", false).holds(values.get("B"))).isTrue();
  }

  @Test
  void anotherEncodingMattersOnlyInAValue() throws Exception {
    String text = "# Jürgen's\nCONFIG_A=y # größer\nCONFIG_B=\"é\"";
    Path file = Files.writeString(folder.resolve("latin"), text, StandardCharsets.ISO_8859_1);
    List<String> warnings = new ArrayList<>();

    assertThat(texts(ConfigFile.read(file, warnings))).containsEntry("CONFIG_A", "y");
    assertThat(warnings).singleElement().asString().contains("latin:3: not UTF-8");
  }

  @Test
  void aSettingThatOtherTextSpoilsIsNotPassedOverInSilence() throws Exception {
    String text = "CONFIG_A=y\n# CONFIG_A is not set yet\nCONFIG_A=\033[31mn\033[0m";
    List<String> warnings = new ArrayList<>();

    assertThat(texts(ConfigFile.read(file(text), warnings))).isEqualTo(Map.of("CONFIG_A", "y"));
    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).contains(".config:2: text follows"),
            second -> assertThat(second).contains(".config:3: ", "colour codes"));
  }

  @Test
  void anEmptyFileIsWarnedAboutUnlessItHasAComment() throws Exception {
    List<String> warnings = new ArrayList<>();

    assertThat(ConfigFile.read(file(""), warnings)).isEmpty();
    assertThat(ConfigFile.read(file("#"), warnings)).isEmpty();
    assertThat(warnings).singleElement().asString().contains(".config is empty");
  }

  @Test
  void anotherKindOfFileIsNeverAnEmptyConfiguration() throws Exception {
    Path yaml = file("# settings\nusb: on\n");

    assertThatThrownBy(() -> ConfigFile.read(yaml, new ArrayList<>()))
        .hasMessageContainingAll("[InitCallConfigLine]", ".config:2: ");
  }

  @Test
  void anUnreadableFileIsNeverAnEmptyConfiguration() throws Exception {
    Path utf16 = Files.writeString(folder.resolve("wide"), "CONFIG_A=y", StandardCharsets.UTF_16);

    assertThatThrownBy(() -> ConfigFile.read(folder.resolve("none")))
        .hasMessageContaining("none: no such file");
    assertThatThrownBy(() -> ConfigFile.read(folder)).hasMessageContaining("cannot be read");
    assertThatThrownBy(() -> ConfigFile.read(utf16)).hasMessageContaining("wide: not UTF-8");
  }

  @Test
  void sixteenMebibytesAreTheLimit() throws Exception {
    assertThat(ConfigFile.read(file("#".repeat(16 << 20)))).isEmpty();
    Path tooLarge = file("#".repeat((16 << 20) + 1));

    assertThatThrownBy(() -> ConfigFile.read(tooLarge)).hasMessageContaining("limit of 16 MiB");
  }

  @Test
  void anyTextGivesValuesOrAnErrorWithItsLine() {
    List<String> pieces =
        List.of(
            "CONFIG_A",
            "=",
            "\"",
            "\\",
            "y",
            "0x",
            "-",
            "7",
            "#",
            " is not set",
            "\n",
            "\r",
            " ",
            "é",
            "\0");
    Random random = new Random(1);
    int read = 0;
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text = new StringBuilder(random.nextBoolean() ? "CONFIG_B=" : "");
      random.ints(random.nextInt(7), 0, pieces.size()).forEach(n -> text.append(pieces.get(n)));
      List<String> faults = new ArrayList<>();
      try {
        for (ConfigValue value : ConfigFile.parse("f", text.toString(), faults).values()) {
          assertThat(value.text().length()).isLessThan(text.length());
          read++;
        }
      } catch (LinkException e) {
        faults.add(e.getMessage());
      }
      assertThat(faults)
          .allSatisfy(fault -> assertThat(fault).containsPattern("^\\[\\w+] f:\\d+: .+; .+"));
    }
    assertThat(read).isGreaterThan(1000);
  }

  @Test
  void anyTextSurvivesBeingQuotedInAFileOrSetByAProgram() throws Exception {
    Random random = new Random(2);
    for (int i = 0; i < 5000; i++) {
      StringBuilder value = new StringBuilder();
      random.ints(random.nextInt(6), 0, 9).forEach(n -> value.append("\"\\ #=y0\0é".charAt(n)));
      String text = value.toString();
      String quoted = '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
      List<String> warnings = new ArrayList<>();

      assertThat(texts(ConfigFile.parse("f", "A=" + quoted, warnings))).containsEntry("A", text);
      assertThat(warnings).isEmpty();
      assertThat(set(text).text()).isEqualTo(text);
    }
  }

  private static Map<String, String> texts(Map<String, ConfigValue> values) {
    Map<String, String> texts = new LinkedHashMap<>();
    values.forEach((symbol, value) -> texts.put(symbol, value.text()));
    return texts;
  }

  private static ConfigValue set(String text) {
    return new ConfigValue(text, "a test", ConfigValue.Form.SET);
  }

  private Map<String, ConfigValue> strictly(String text) throws IOException {
    return ConfigFile.read(file(text));
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve(".config"), text);
  }
}
