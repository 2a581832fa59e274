package dev.initcall.internal.boot;

import dev.initcall.annotations.Errno;
import dev.initcall.internal.config.CommandLine;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.run.CallScope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks the section of parameter handlers, and keeps the parameters that are the boot's own. */
final class BootParameters {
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

  /** A module obeys the boot's own parameters too, but the host has reported their faults. */
  BootParameters(List<String> words, Image image) {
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
    boolean ended = false;
    for (String word : words) {
      ended |= word.equals("--");
      boolean ours =
          !ended && !word.startsWith("-") && handlers.containsKey(CommandLine.name(word));
      (ours ? taken : unknown).add(word);
    }
  }

  /** Calls the early handlers and then the others, each in the order of the words. */
  List<CallResult> handOut() {
    for (String word : taken) {
      takeOwn(word);
      callHandlers(word, true);
    }
    for (String word : taken) {
      callHandlers(word, false);
    }
    if (isHost) {
      warnOfUnmatchedBlacklist();
    }
    return failures;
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

  private void warnOfUnmatchedBlacklist() {
    Set<String> unmatched = new LinkedHashSet<>(blacklist);
    for (int i = 0; i < image.initcalls().size() && !unmatched.isEmpty(); i++) {
      unmatched.removeAll(namesOf(image.initcalls().get(i)));
    }
    for (String name : unmatched) {
      Log.warning(LinkMessage.UNMATCHED_NAME.format(BLACKLIST, name));
    }
  }

  /** The entry and its class, as written in source and as the trace prints them. */
  private static List<String> namesOf(Entry initcall) {
    String owner = initcall.row().owner();
    return List.of(initcall.name(), owner, Trace.symbol(initcall.name()), Trace.symbol(owner));
  }

  private void takeOwn(String word) {
    String value = CommandLine.value(word);
    if (CommandLine.name(word).equals(DEBUG)) {
      try {
        debug = CommandLine.parseBoolean(value);
      } catch (BadInputException e) {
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

  private void callHandlers(String word, boolean early) {
    for (Entry handler : handlers.getOrDefault(CommandLine.name(word), List.of())) {
      if (handler.row().isEarly() == early) {
        call(handler, word);
      }
    }
  }

  private void call(Entry handler, String word) {
    CallScope.swapContextLoader(image.loader());
    try {
      Object value = CommandLine.parse(handler.row().takes(), CommandLine.value(word));
      if (handler.call(null, new Object[] {value}) instanceof Integer code && code != 0) {
        fail(word, handler.name(), code, "the handler returned " + code, null);
      }
    } catch (BadInputException e) {
      fail(word, handler.name(), Errno.EINVAL, e.getMessage(), null);
    } catch (OutOfMemoryError e) {
      failures.add(CallResult.badParameter(word, Errno.ENOMEM, e));
    } catch (Throwable e) {
      fail(word, handler.name(), Errno.EIO, "the handler threw", e);
    }
  }

  private void fail(String word, String handler, int code, String why, @Nullable Throwable cause) {
    String message = BadInputException.excerpt(word) + " (for " + handler + "): " + why;
    failures.add(CallResult.badParameter(word, code, new IllegalArgumentException(message, cause)));
  }
}
