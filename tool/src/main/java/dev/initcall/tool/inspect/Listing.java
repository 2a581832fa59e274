package dev.initcall.tool.inspect;

import com.google.gson.GsonBuilder;

/**
 * The output of the command {@code map} or {@code nm}. Each implementation is a record, whose
 * components become the fields of the JSON.
 */
public interface Listing {
  String text();

  default String json() {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(this) + "\n";
  }
}
