package dev.initcall.internal.rules;

import dev.initcall.internal.model.Declaration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The result of {@link Rules#read}: the rows, errors and warnings that the rules found in one
 * class.
 *
 * @param errors each error once, although an entry in two sections is checked twice
 * @param uncertain the names of the class and of those members for which an annotation's class or a
 *     supertype is absent, so that their rows may be missing or incomplete; a declaration that is
 *     itself unresolved has only its simple name here
 */
public record Reading(
    List<RowWithCode> rows, Set<Misuse> errors, List<Misuse> warnings, Set<String> uncertain) {
  /** A broken rule. The {@code entry} is the name of the entry that breaks it. */
  public record Misuse(Declaration place, String entry, CompileMessage message, String text) {}

  Reading() {
    this(new ArrayList<>(), new LinkedHashSet<>(), new ArrayList<>(), new HashSet<>());
  }
}
