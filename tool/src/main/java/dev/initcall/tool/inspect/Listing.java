package dev.initcall.tool.inspect;

import com.google.gson.GsonBuilder;

/** What {@code map} or {@code nm} shows. It is a record whose components are those of the JSON. */
public interface Listing {
  String text();

  default String json() {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(this) + "\n";
  }
}
