package dev.initcall.internal.format;

import dev.initcall.annotations.InitLevel;

/** The built-in sections, and the order of the initcall levels. */
public final class Sections {
  public static final String EXIT_CALLS = ".exitcall.exit";
  public static final String BOOT_PARAMETERS = ".init.setup";
  public static final String SYMBOLS = "__ksymtab";

  public static final int LAST_LEVEL = 99;

  /** What {@link #slot} returns for a section that holds no initcalls. */
  public static final int NO_SLOT = -1;

  private static final String PREFIX = ".initcall";
  private static final String SUFFIX = ".init";

  /**
   * A level has a slot for its plain calls, one for its sync calls, and a spare that ROOTFS uses.
   */
  private static final int SLOTS_PER_LEVEL = 3;

  private Sections() {}

  public static boolean isLevel(int level) {
    return level >= InitLevel.ROOTFS && level <= LAST_LEVEL;
  }

  /** Returns the name of an initcall section, such as {@code .initcall6s.init}. */
  public static String ofLevel(int level, boolean sync) {
    String name =
        switch (level) {
          case InitLevel.EARLY -> "early";
          case InitLevel.ROOTFS -> "rootfs";
          default -> level + (sync ? "s" : "");
        };
    return PREFIX + name + SUFFIX;
  }

  /** Returns the {@code 6s} of {@code .initcall6s.init}. */
  public static String levelName(String section) {
    return section.substring(PREFIX.length(), section.length() - SUFFIX.length());
  }

  /** Returns a number that sorts initcall sections in running order, or {@link #NO_SLOT}. */
  public static int slot(String section) {
    if (!section.startsWith(PREFIX) || !section.endsWith(SUFFIX)) {
      return NO_SLOT;
    }
    String name = levelName(section);
    if (name.equals("early")) {
      return 0;
    }
    if (name.equals("rootfs")) {
      return firstSlot(InitLevel.DEVICE) - 1;
    }
    boolean sync = name.endsWith("s");
    int level = 0;
    for (int i = 0; i < name.length() - (sync ? 1 : 0); i++) {
      level = level * 10 + name.charAt(i) - '0';
    }
    boolean wellFormed = isLevel(level) && section.equals(ofLevel(level, sync));
    return wellFormed ? firstSlot(level) + (sync ? 1 : 0) : NO_SLOT;
  }

  /** Returns whether the kernel uses the section itself, so that {@code @Section} may not. */
  public static boolean isBuiltIn(String section) {
    return slot(section) != NO_SLOT
        || section.equals(EXIT_CALLS)
        || section.equals(BOOT_PARAMETERS)
        || section.equals(SYMBOLS);
  }

  private static int firstSlot(int level) {
    return 1 + level * SLOTS_PER_LEVEL;
  }
}
