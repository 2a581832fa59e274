package dev.initcall.internal.boot;

import dev.initcall.LinkException;
import dev.initcall.annotations.Errno;
import dev.initcall.internal.config.CommandLine;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.Message;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.message.Spelling;
import dev.initcall.internal.run.CallResult;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.run.Secrets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks the section of parameter handlers, and keeps the parameters that are the boot's own. */
public final class BootParameters {
  private static final String DEBUG = "initcall_debug";
  private static final String BLACKLIST = "initcall_blacklist";

  private final Image image;
  private final boolean isHost;
  private final Map<String, List<Entry>> handlers = new HashMap<>();
  private final List<String> taken = new ArrayList<>();
  private final List<String> unknown = new ArrayList<>();
  private final List<CallResult> failures = new ArrayList<>();
  private final Set<String> blacklist = new LinkedHashSet<>();
  private boolean debug;

  /** The words of the command line before {@code --} that have no handler, by position. */
  private final Map<Integer, String> unmatchedWords = new LinkedHashMap<>();

  /** The taken words that are arguments of the program and have no {@code =}. */
  private final Set<Integer> bareArguments = new HashSet<>();

  /** Sorts the words into those that are taken and those that are left to the program. */
  BootParameters(List<String> commandLine, List<String> arguments, Image image) {
    this.image = image;
    isHost = image.module() == null;
    handlers.put(DEBUG, new ArrayList<>());
    handlers.put(BLACKLIST, new ArrayList<>());
    for (Entry handler : image.section(Sections.BOOT_PARAMETERS)) {
      if (handler.isPresent()) {
        String name = CommandLine.name(handler.row().givenName());
        List<Entry> ofName = handlers.getOrDefault(name, new ArrayList<>());
        ofName.add(handler);
        handlers.put(name, ofName);
      }
    }
    List<String> words = new ArrayList<>(commandLine);
    words.addAll(arguments);
    int end = words.contains("--") ? words.indexOf("--") : words.size();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      boolean isOurs =
          i < end && !word.startsWith("-") && handlers.containsKey(CommandLine.name(word));
      int argument = i - commandLine.size();
      if (isOurs && argument >= 0 && CommandLine.value(word) == null) {
        // Such a word may as well be a file's name, or the value of the program's own option.
        isOurs = isSwitch(word) && (argument == 0 || !awaitsValue(arguments.get(argument - 1)));
        if (isOurs) {
          bareArguments.add(taken.size());
        }
      }
      (isOurs ? taken : unknown).add(word);
      if (i < end && !isOurs && argument < 0) {
        unmatchedWords.put(i + 1, word);
      }
    }
  }

  /** Calls the early handlers and then the others, each in the order of the words. */
  List<CallResult> handOut(RunState state) {
    for (int i = 0; i < taken.size(); i++) {
      takeOwn(taken.get(i));
      callHandlers(i, /* early= */ true, state);
    }
    for (int i = 0; i < taken.size(); i++) {
      callHandlers(i, /* early= */ false, state);
    }
    // A module obeys the same words, but the host has reported their faults.
    if (isHost) {
      for (String warning : warnings()) {
        Log.warning(warning);
      }
    }
    return failures;
  }

  /** Returns the warnings that a boot would give about a command line, and calls no handler. */
  public static List<String> warningsAbout(List<String> commandLine, Image image) {
    BootParameters parameters = new BootParameters(commandLine, List.of(), image);
    parameters.takeOwnWords();
    return parameters.warnings();
  }

  /** Reads the built-in parameters, and calls no handler. */
  void takeOwnWords() {
    for (String word : taken) {
      takeOwn(word);
    }
  }

  List<String> unknown() {
    return unknown;
  }

  boolean wantsTrace() {
    return debug;
  }

  boolean blacklists(Entry initcall) {
    return !blacklist.isEmpty() && !Collections.disjoint(blacklist, namesOf(initcall));
  }

  private boolean isSwitch(String word) {
    boolean isSwitch = CommandLine.name(word).equals(DEBUG);
    for (Entry handler : handlers.getOrDefault(CommandLine.name(word), List.of())) {
      isSwitch |= takesBoolean(handler);
    }
    return isSwitch;
  }

  private static boolean takesBoolean(Entry handler) {
    return handler.row().takes().equals("boolean");
  }

  private static boolean awaitsValue(String word) {
    return word.startsWith("-") && CommandLine.value(word) == null;
  }

  private static String nameAsWritten(String word) {
    return Message.excerpt(word.substring(0, CommandLine.name(word).length()));
  }

  private List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    Set<String> unmatched = new LinkedHashSet<>(blacklist);
    for (int i = 0; i < image.initcalls().size() && !unmatched.isEmpty(); i++) {
      unmatched.removeAll(namesOf(image.initcalls().get(i)));
    }
    for (String name : unmatched) {
      warnings.add(LinkMessage.UNMATCHED_NAME.format(BLACKLIST, name));
    }
    if (unmatchedWords.isEmpty()) {
      return warnings;
    }
    // The name of a handler that is switched off is spelt right.
    Map<String, String> known = new HashMap<>(Map.of(DEBUG, DEBUG, BLACKLIST, BLACKLIST));
    for (Entry handler : image.section(Sections.BOOT_PARAMETERS)) {
      known.put(CommandLine.name(handler.row().givenName()), handler.row().givenName());
    }
    Spelling spelling = new Spelling(known.values());
    for (Map.Entry<Integer, String> word : unmatchedWords.entrySet()) {
      String name = nameAsWritten(word.getValue());
      boolean isOption = name.startsWith("-");
      boolean isMisspelt = spelling.nearMiss(name.replaceFirst("^-+", "")) != null;
      if (known.containsKey(CommandLine.name(name)) || (isOption && !isMisspelt)) {
        continue; // An option is for the program's own parser, unless it is named like a parameter.
      }
      // A word without "=" may be a password that a stray space has cut off from its name.
      warnings.add(
          isMisspelt || CommandLine.value(word.getValue()) != null
              ? RunMessage.UNKNOWN_PARAMETER.format(
                  "the parameter " + name, spelling.suggestion(name))
              : RunMessage.UNKNOWN_PARAMETER.format(
                  "a parameter without a value as word " + word.getKey(), ""));
    }
    return warnings;
  }

  /**
   * Returns the names of the initcall and of its class, as written in source and as the trace
   * prints them.
   */
  private static List<String> namesOf(Entry initcall) {
    String owner = initcall.row().owner();
    return List.of(initcall.name(), owner, Trace.symbol(initcall.name()), Trace.symbol(owner));
  }

  private void takeOwn(String word) {
    String value = CommandLine.value(word);
    if (CommandLine.name(word).equals(DEBUG)) {
      try {
        debug = CommandLine.parseBoolean(value);
      } catch (LinkException e) {
        if (isHost) {
          fail(word, DEBUG, Errno.EINVAL, e.getMessage(), null);
        }
      }
    } else if (CommandLine.name(word).equals(BLACKLIST) && value != null) {
      for (String name : value.split(",", -1)) {
        blacklist.add(name.strip());
      }
      blacklist.remove("");
    }
  }

  private void callHandlers(int wordIndex, boolean early, RunState state) {
    String word = taken.get(wordIndex);
    for (Entry handler : handlers.getOrDefault(CommandLine.name(word), List.of())) {
      if (handler.row().isEarly() == early
          && (takesBoolean(handler) || !bareArguments.contains(wordIndex))) {
        call(handler, word, state);
      }
    }
  }

  private void call(Entry handler, String word, RunState state) {
    CallScope.swapContextLoader(image.loader());
    String text = CommandLine.value(word);
    if (text != null && !takesBoolean(handler)) {
      state.noteParameter(nameAsWritten(word), text);
    }
    Object value;
    try {
      value = CommandLine.parse(handler.row().takes(), text);
    } catch (LinkException e) {
      fail(word, handler.describe(), Errno.EINVAL, e.getMessage(), null);
      return;
    }
    try {
      if (handler.call(null, new Object[] {value}) instanceof Integer code && code != 0) {
        fail(word, handler.describe(), code, "the handler returned " + code, null);
      }
    } catch (OutOfMemoryError e) {
      failures.add(CallResult.badParameter(nameAsWritten(word), Errno.ENOMEM, e));
    } catch (Throwable e) {
      Throwable shown = state.withoutSecrets(text == null ? e : Secrets.hideParameter(e, text));
      fail(word, handler.describe(), Errno.EIO, "the handler threw", shown);
    }
  }

  private void fail(String word, String handler, int code, String why, @Nullable Throwable cause) {
    String name = nameAsWritten(word);
    String message = name + ", for " + handler + ": " + why;
    failures.add(CallResult.badParameter(name, code, new IllegalArgumentException(message, cause)));
  }
}
