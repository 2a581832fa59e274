package com.acme.web.codecs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.web.Codec;
import dev.initcall.annotations.Match;
import java.net.URLEncoder;
import java.util.Map;
import java.util.stream.Collectors;

final class Codecs {
  private Codecs() {}

  @Codec
  @Match({"text/plain", "*/*"})
  static String text(Map<String, String> fields) {
    return fields.entrySet().stream()
        .map(field -> field.getKey() + ": " + field.getValue() + "\n")
        .collect(Collectors.joining());
  }

  @Codec
  @Match("application/x-www-form-urlencoded")
  static String form(Map<String, String> fields) {
    return fields.entrySet().stream()
        .map(
            field ->
                URLEncoder.encode(field.getKey(), UTF_8)
                    + "="
                    + URLEncoder.encode(field.getValue(), UTF_8))
        .collect(Collectors.joining("&"));
  }
}
