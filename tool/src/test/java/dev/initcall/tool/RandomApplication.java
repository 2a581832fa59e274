package dev.initcall.tool;

import dev.initcall.testkit.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Jars of random entries that link without errors, and a main class that prints all it can see. */
final class RandomApplication {
  static final String MAIN = "app.Main";

  private static final int CLASSES = 60;
  private static final int JARS = 3;
  private static final int[] LEVELS = {1, 3, 6, 7};

  /** Calls of this level may run at once, so they print nothing. */
  private static final int PARALLEL_LEVEL = 6;

  private static final List<String> CONDITIONS =
      List.of(
          "@IfConfig(\"CONFIG_A\")",
          "@IfConfig(\"CONFIG_B\")",
          "@IfConfig(\"!CONFIG_B\")",
          "@IfClass(\"java.sql.Connection\")",
          "@IfClass(\"absent.Library\")");

  private static final String MAIN_CODE =
      """
      public class Main {
        public static void main(String[] args) {
          switch (System.getProperty("configure", "")) {
            case "provide" -> Registry.configure(b -> b.provide("weak", String.class, "provided"));
            case "substitute" -> Registry.configure(b -> b.substitute("weak", String.class, "other"));
            case "order" -> Registry.configure(b -> b.linkOrder("p1"));
            case "include" -> Registry.configure(b -> b.include("p0", "p1", "app"));
            default -> {}
          }
          try {
            Registry.kernel().plan().forEach(System.out::println);
            print(Registry.runAll(args));
            print(Registry.kernel().modules().load(java.nio.file.Path.of(System.getProperty("module"))));
            for (String name : new String[] {"things", "texts"}) {
              SectionTable<Object> table = Registry.section(name, Object.class);
              table.entries().forEach(entry -> System.out.println(entry.name() + " = " + entry.get()));
              System.out.println(table.omitted());
            }
            System.out.println(Registry.symbol("weak", String.class));
          } catch (BootException | LinkException e) {
            System.out.println(e.getMessage());
          }
        }

        static void print(BootReport report) {
          // The report of a parallel level is in the order in which its calls became ready.
          var results = new java.util.ArrayList<>(report.results());
          results.sort(java.util.Comparator.comparing(InitResult::levelName)
              .thenComparing(result -> result.levelName().equals("%d") ? result.name() : ""));
          for (InitResult result : results) {
            System.out.println(result.levelName() + " " + result.name() + " " + result.outcome()
                + " " + result.code() + " " + result.skipReason() + " " + result.error());
          }
        }

        @Section("things") static final Object THING = "thing";
        @Section("texts") static final Object TEXT = "text";
        @InitCall(level = 9, after = "absent.Plugin") static void last() {}
      }"""
          .formatted(PARALLEL_LEVEL);

  final List<Path> jars = new ArrayList<>();
  final Path module;

  private final Random random;

  /** The classes in an order in which each depends only on earlier ones, unlike that of names. */
  private final List<String> names = new ArrayList<>();

  private final List<String> alwaysExported = new ArrayList<>();
  private final List<String> sometimesExported = new ArrayList<>(List.of("weak"));

  RandomApplication(Path folder, long seed) {
    random = new Random(seed);
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, CLASSES).boxed().toList());
    Collections.shuffle(numbers, random);
    numbers.forEach(number -> names.add("p" + random.nextInt(3) + ".C" + number));
    for (int jar = 0; jar < JARS; jar++) {
      Project project = project(folder.resolve("plugins" + jar));
      for (int i = jar * CLASSES / JARS; i < (jar + 1) * CLASSES / JARS; i++) {
        project.add(names.get(i), declaration(i));
      }
      jars.add(project.jar());
    }
    jars.add(project(folder.resolve("app")).add(MAIN, MAIN_CODE).jar());
    module =
        project(folder.resolve("module"))
            .add(
                "m.Late",
                """
                public class Late {
                  @InitCall(level = 9, needs = %s.class) static void start(@Symbol("weak") java.util.Optional<String> weak) {
                    System.out.println("module " + weak);
                  }
                  @Section("texts") static final Object TEXT = "late";
                }"""
                    .formatted(pick(names)))
            // A module may bundle a class of the host, whose entries do not run again.
            .add(MAIN, MAIN_CODE)
            .jar();
    Collections.shuffle(jars, random);
  }

  private Project project(Path folder) {
    return new Project(folder).dependsOn(jars.toArray(new Path[0]));
  }

  private String declaration(int index) {
    String name = names.get(index).substring("p0.".length());
    String condition = oneIn(3) ? pick(CONDITIONS) : "";
    boolean prints = level(index) != PARALLEL_LEVEL;
    String say = prints ? "System.out.println(\"%s " + name + " \" + %s);" : "";
    String imported =
        !alwaysExported.isEmpty() && oneIn(2)
            ? "@Symbol(\"" + pick(alwaysExported) + "\") String value"
            : "@Symbol(\"" + pick(sometimesExported) + "\") java.util.Optional<String> value";
    boolean imports = oneIn(3);
    String parameter = imports ? imported : "";
    String body =
        say.formatted("start", imports ? "value" : "0")
            + (oneIn(10) ? "if (true) throw new IllegalStateException(\"broken\");" : "");
    String initcall = initcall(index);
    StringBuilder members = new StringBuilder();
    if (oneIn(4)) {
      members.append(
          "@Section(value = \"texts\", priority = %d) static final Object TEXT = \"%s\";"
              .formatted(random.nextInt(3), name));
    }
    if (oneIn(6)) {
      members.append(
          "@ExportSymbol(value = \"weak\", weak = true) static final String WEAK = \"%s\";"
              .formatted(name));
    }
    if (prints && oneIn(5)) {
      members.append("@ExitCall static void stop() { %s }".formatted(say.formatted("stop", "0")));
    }
    return switch (random.nextInt(3)) {
      case 0 -> {
        (condition.isEmpty() ? alwaysExported : sometimesExported).add(name);
        yield "%s public class %s { %s %s @ExportSymbol(\"%2$s\") static String make(%s) { %s return \"%2$s\"; } }"
            .formatted(condition, name, members, initcall, parameter, body);
      }
      case 1 ->
          "%s public class %s { %s %s static int start(%s) { %s return %d; } }"
              .formatted(condition, name, members, initcall, parameter, body, oneIn(5) ? -19 : 0);
      default ->
          """
            %s %s @Section("things") public class %s implements AutoCloseable {
              %s boolean started;
              void init(%s) { %s started = true; }
              public void close() { %s }
              public String toString() { return "started " + started; }
            }"""
              .formatted(
                  condition, initcall, name, members, parameter, body, say.formatted("close", "0"));
    };
  }

  private String initcall(int index) {
    List<String> members = new ArrayList<>(List.of("level = " + level(index)));
    if (oneIn(3)) {
      members.add("priority = " + (random.nextInt(5) - 2));
    }
    if (level(index) == PARALLEL_LEVEL && oneIn(2)) {
      members.add("parallel = true");
    }
    if (index > 0 && oneIn(3)) {
      members.add("after = \"" + near(index, -1) + "\"");
    }
    if (index > 0 && oneIn(5)) {
      members.add("needs = " + near(index, -1) + ".class");
    }
    if (index < CLASSES - 1 && oneIn(4)) {
      members.add("before = \"" + near(index, 1) + "\"");
    }
    return "@InitCall(" + String.join(", ", members) + ")";
  }

  /**
   * A class that is near is likely to be in the same level, where a dependency changes the order.
   */
  private String near(int index, int direction) {
    int other = index + direction * (1 + random.nextInt(6));
    return names.get(Math.max(0, Math.min(CLASSES - 1, other)));
  }

  private static int level(int index) {
    return LEVELS[index * LEVELS.length / CLASSES];
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
