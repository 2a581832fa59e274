package com.acme.web;

import dev.initcall.annotations.Section;
import java.util.Map;

/** Makes a class or static method an encoder. Its {@code @Match} key is its MIME type. */
@Section(value = "web.codecs", type = Codec.Encoder.class)
public @interface Codec {
  /** What a codec looks like. */
  interface Encoder {
    String encode(Map<String, String> fields);
  }
}
