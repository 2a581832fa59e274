package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.SectionTable;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code SectionTable.load}, which a library calls in place of {@code ServiceLoader.load}. */
class LibraryTest extends Workbench {
  private static final String SERVICES = "META-INF/services/java.lang.Runnable";

  @Test
  void providersFollowTheEntriesOfPriorityZeroAndAClassCountsOnce() throws IOException {
    Path annotated =
        jar(
            "p",
            """
            class Entries {
              @Section(type = Runnable.class, priority = 1) static void late() {}
              @Section(type = Runnable.class, priority = -1) static void soon() {}
              @Section(type = Runnable.class) public static class Zed implements Runnable { public void run() {} }
            }""");
    try (URLClassLoader loader =
        Project.loaderOf(providers("a.Second", "p.Entries$Zed", "a.First"), annotated)) {
      SectionTable<Runnable> table = SectionTable.load(Runnable.class, loader);
      String order = "[p.Entries.soon, p.Entries.Zed, a.Second, a.First, p.Entries.late]";
      assertThat(table).hasToString(order);
      assertThat(
              Kernel.builder()
                  .classLoader(loader)
                  .services(Runnable.class)
                  .build()
                  .section(Runnable.class))
          .hasToString(order);
      assertThat(table.get(1))
          .isSameAs(table.get(1))
          .isNotSameAs(SectionTable.load(Runnable.class, loader).get(1));
      assertThat(table.entries().get(2).annotation(Deprecated.class)).isEmpty();
    }
    assertThat(logged).isEmpty();
  }

  @Test
  void anEntryThatNeedsAKernelIsOmittedAndOtherLinkProblemsDoNoHarm() throws IOException {
    Path jar =
        jar(
            "p",
            """
            class A {
              @InitCall static void broken(@Symbol("unknown") String text) {}
              @Section(type = Runnable.class) static void imports(Kernel kernel) {}
              @Section(type = Runnable.class) @InitCall static void initcall() {}
              @Section(type = Runnable.class) @IfConfig("CONFIG_A") static void off() {}
              @Section(type = Runnable.class) @IfConfig(value = "CONFIG_B", byDefault = true) static void on() {}
            }""");
    try (URLClassLoader loader = Project.loaderOf(jar)) {
      SectionTable.load(Runnable.class, loader);
      SectionTable<Runnable> table = SectionTable.load(Runnable.class, loader);
      assertThat(table).hasToString("[p.A.on]");
      assertThat(table.omitted()).containsOnlyKeys("p.A.imports", "p.A.initcall", "p.A.off");
    }
    assertThat(logged).hasSize(2).allMatch(line -> line.startsWith("[InitCallNeedsKernel]"));
  }

  @Test
  void aMissingOrBrokenProviderFailsByNameAndHidesNoOther() throws IOException {
    try (URLClassLoader loader =
        Project.loaderOf(providers("a.Gone", "a.Other", "not a name", "a.Orphan", "a.First"))) {
      SectionTable<Runnable> table = SectionTable.load(Runnable.class, loader);
      assertThatThrownBy(() -> table.get(0))
          .isInstanceOf(LinkException.class)
          .hasMessageContainingAll("a.Gone", "plain.jar");
      assertThatThrownBy(() -> table.get(1))
          .hasMessageContainingAll("a.Other", "plain.jar", "not of that type");
      assertThatThrownBy(() -> table.get(2))
          .hasMessageContainingAll("a.Orphan", "plain.jar", "a.Base is missing");
      assertThat(table.get(3).getClass().getName()).isEqualTo("a.First");
    }
    assertThat(logged).singleElement().asString().contains("not a name", "plain.jar");
  }

  @Test
  void staticInitialisersOnSeveralThreadsLoadDuringABootThatWaitsForThem() {
    StringBuilder libraries = new StringBuilder();
    for (int i = 0; i < 4; i++) {
      libraries.append(
          "class Env%d { static { SectionTable.load(Runnable.class).forEach(Runnable::run); } }"
              .formatted(i));
    }
    Path jar =
        jar(
            "p",
            libraries
                + """
                class Main {
                  @Section(type = Runnable.class) @IfConfig("!CONFIG_OFF") static void step() { System.out.println("step"); }
                  @InitCall static void start() throws Exception {
                    List<Thread> threads = List.of(new Thread(Env1::new), new Thread(Env2::new));
                    threads.forEach(Thread::start);
                    for (Thread thread : threads) thread.join();
                  }
                  public static void main(String[] args) {
                    new Env0();
                    Registry.configure(builder -> builder.strict());
                    Registry.runAll();
                    Registry.shutdown();
                    new Env3();
                  }
                }""");
    Result result =
        Jvm.run(
            List.of(jar, Product.holderOf(Events.class.getName())),
            "-Dinitcall.set=CONFIG_OFF=y",
            "p.Main");
    assertThat(result.succeeded().lines()).containsExactly("step", "step", "step", "step");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void aLoaderCanBeCollectedOnceItsTableIsDropped() throws IOException {
    loadAndWatch(
        providers("a.First"),
        jar("p", "class A { @Section(type = Runnable.class) static void run() {} }"));
    assertWatchedAreUnreachable();
  }

  private static void loadAndWatch(Path... jars) throws IOException {
    try (URLClassLoader loader = Project.loaderOf(jars)) {
      assertThat(SectionTable.load(Runnable.class, loader).stream()).hasSize(2);
      Events.watch(loader);
    }
  }

  @Test
  void withNoTableAtAllItReadsNoPropertyAddsNoHookOrThreadAndSaysNothing() throws IOException {
    Path main =
        project("main")
            .withoutProcessor()
            .add(
                "p.Main",
                """
                public class Main {
                  interface Unused {}
                  public static void main(String[] args) throws Exception {
                    Properties watched = new Properties() {
                      @Override public String getProperty(String key) {
                        if (key.startsWith("initcall.")) System.out.println("read " + key);
                        return super.getProperty(key);
                      }
                    };
                    watched.putAll(System.getProperties());
                    System.setProperties(watched);
                    Set<Thread> threads = Thread.getAllStackTraces().keySet();
                    System.out.println(SectionTable.load(Unused.class));
                    System.out.println(SectionTable.load(Runnable.class).get(0).getClass().getName());
                    System.out.println(threads.containsAll(Thread.getAllStackTraces().keySet()));
                    var hooks = Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredField("hooks");
                    hooks.setAccessible(true);
                    System.out.println(hooks.get(null));
                  }
                }""")
            .jar();
    Result result =
        Jvm.run(
            List.of(main, providers("a.First")),
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "-Dinitcall.exclude=a",
            "-Dinitcall.misspelt=1",
            "p.Main");
    assertThat(result.succeeded().lines()).containsExactly("[]", "a.First", "true", "{}");
    assertThat(result.err()).isEmpty();
  }

  private Path providers(String... lines) throws IOException {
    Project project = project("plain").withoutProcessor();
    for (String name : List.of("First", "Second")) {
      project.add(
          "a." + name, "public class " + name + " implements Runnable { public void run() {} }");
    }
    project.add("a.Other", "public class Other {}");
    project.add("a.Orphan", "public class Orphan extends Base {} class Base extends First {}");
    project.compile().succeeded();
    Files.delete(project.classes().resolve("a/Base.class"));
    Path file = project.classes().resolve(SERVICES);
    Files.createDirectories(file.getParent());
    Files.write(file, List.of(lines));
    return project.pack();
  }
}
