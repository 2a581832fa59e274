package dev.initcall.internal.link;

import java.util.List;

/** The messages of a check. Each is listed once. */
public record Findings(List<String> errors, List<String> warnings) {}
