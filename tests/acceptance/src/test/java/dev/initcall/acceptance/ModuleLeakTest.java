package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** What keeps a module's class loader after an unload, and what does not. */
class ModuleLeakTest extends ModuleBench {
  private static final String DATABASE =
      """
      class Db {
        @InitCall static void start() throws Exception {
          watch(Db.class.getClassLoader());
          try (var db = org.h2.Driver.load().connect("jdbc:h2:mem:;DB_CLOSE_ON_EXIT=FALSE", new Properties());
              var rows = db.createStatement().executeQuery("select 6 * 7")) {
            say(rows.next() ? rows.getInt(1) : null);
          }
        }
        %s
      }""";

  @Test
  void h2InAModuleWorksAndIsCollectedIfItsDriverIsTakenBack() {
    Path h2 = library("h2-2.3.232");
    Path tidy =
        classes(
            "db",
            DATABASE.formatted("@ExitCall static void stop() { org.h2.Driver.unload(); }"),
            h2);
    Path jar = version("db", "1", tidy, ISOLATED, "Class-Path: " + h2.toUri());

    modules.load(jar);
    modules.replace(jar);
    modules.unload("db");

    assertThat(said).containsExactly("42", "42");
    assertThat(logged).isEmpty();
    assertWatchedAreUnreachable();
  }

  @Test
  void aVersionThatFailsIsNotBlamedForTheThreadOfTheOneThatGoesOnRunning() {
    String worker =
        """
        static final java.util.concurrent.Semaphore END = new java.util.concurrent.Semaphore(0);
        static final Thread WORKER = new Thread(() -> END.acquireUninterruptibly());
        @InitCall static void up() { WORKER.start(); }
        @ExitCall static void down() throws Exception { END.release(); WORKER.join(); }""";
    modules.load(version("m", "1", labelled("m", "m1", worker)));
    Path next = version("m", "2", failing("m", "m2"));

    assertThatThrownBy(() -> modules.replace(next)).isInstanceOf(BootException.class);

    assertThat(logged).singleElement().asString().contains("[InitCallFailed]");
  }

  @Test
  void eachThingThatAModuleLeavesBehindIsNamed() {
    Path h2 = library("h2-2.3.232");
    Path classes =
        classes(
            "m",
            """
            public class Api {
              public interface CountMBean {}
              public static class Count implements CountMBean {}
              static class Crypto extends java.security.Provider { Crypto() { super("Mine", "1", ""); } }
              static class Printer extends java.util.logging.ConsoleHandler {}
              @InitCall static void start() throws Exception {
                org.h2.Driver.load();
                new Timer("ticker", true).schedule(new TimerTask() { public void run() {} }, 99_000);
                Thread plain = new Thread(() -> java.util.concurrent.locks.LockSupport.park(), "parked");
                plain.setContextClassLoader(null);
                plain.setDaemon(true);
                plain.start();
                while (plain.getState() != Thread.State.WAITING) Thread.yield();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {}));
                java.security.Security.addProvider(new Crypto());
                java.util.logging.Logger.getGlobal().addHandler(new Printer());
                java.lang.management.ManagementFactory.getPlatformMBeanServer()
                    .registerMBean(new Count(), new javax.management.ObjectName("m:type=Count"));
              }
            }""",
            h2);
    Path leaky = pack(folder.resolve("leaky.jar"), classes, "Class-Path: " + h2.toUri());

    Result result = Jvm.run(List.of(loadingAndUnloading()), "app.Api", leaky.toString());

    assertThat(
            result.err().lines().filter(line -> line.contains("[InitCallModuleLeak] module leaky")))
        .hasSize(7);
    assertThat(result.err())
        .contains(
            "thread \"ticker\"",
            "thread \"parked\"",
            "JDBC driver org.h2.Driver",
            "shutdown hook registered, if m.Api",
            "provider Mine",
            "log handler m.Api$Printer",
            "MBean m:type=Count");
  }

  @Test
  void aModuleThatTidiesUpGetsNoWarningAndIsCollectedUnderRegistry() {
    Path classes =
        classes(
            "m",
            """
            @InitCall class Pool implements AutoCloseable {
              final java.util.concurrent.ExecutorService pool = java.util.concurrent.Executors.newFixedThreadPool(2);
              final Thread hook = new Thread(() -> {});
              void init() {
                System.getProperties().put("loader", new java.lang.ref.WeakReference<>(getClass().getClassLoader()));
                pool.execute(() -> {});
                Runtime.getRuntime().addShutdownHook(hook);
              }
              public void close() { pool.shutdown(); Runtime.getRuntime().removeShutdownHook(hook); }
            }""");

    Result result =
        Jvm.run(
            List.of(loadingAndUnloading()),
            "--limit-modules=java.base",
            "app.Api",
            pack(folder.resolve("tidy.jar"), classes).toString());

    assertThat(result.err()).isEmpty();
    assertThat(result.out()).isEqualTo("freed");
  }

  @Test
  void theCopiesOfAKilledProcessAreDeletedEvenByARuntimeWithOnlyJavaBase() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    Path abandoned = withFile(temporary.resolve("initcall-modules-1"), "lock", "");
    Files.setLastModifiedTime(withFile(abandoned, "1-m.jar", ""), FileTime.fromMillis(1000));
    Path classes =
        classes(
            "m",
            """
            class M {
              @InitCall static void start() {
                System.getProperties().put("loader", new java.lang.ref.WeakReference<>(M.class.getClassLoader()));
              }
            }""");

    Result result =
        Jvm.run(
            List.of(loadingAndUnloading()),
            "--limit-modules=java.base",
            "-Djava.io.tmpdir=" + temporary,
            "app.Api",
            pack(folder.resolve("m.jar"), classes).toString());

    assertThat(result.err()).isEmpty();
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void aThreadThatTheJdkSharesIsNotBlamedOnTheModuleThatFirstNeededIt() {
    Path classes =
        classes(
            "m",
            """
            class M {
              @InitCall static void start() throws Exception {
                if (Runtime.version().feature() >= 24) {
                  System.getProperties().put("loader", new java.lang.ref.WeakReference<>(M.class.getClassLoader()));
                }
                new java.util.concurrent.CompletableFuture<>()
                    .completeOnTimeout("", 1, java.util.concurrent.TimeUnit.MILLISECONDS).get();
              }
            }""");
    String jar = pack(folder.resolve("m.jar"), classes).toString();

    Result result = Jvm.run(List.of(loadingAndUnloading()), "app.Api", jar);

    assertThat(result.err()).isEmpty();
    // An older JDK's thread keeps the protection domains of the code that started it.
    assertThat(result.out()).isEqualTo(Runtime.version().feature() < 24 ? "" : "freed");
  }

  @Test
  void aModuleNamedLikeTheClassPathsLoaderIsNotBlamedForTheHostsThreads() throws Exception {
    Semaphore unloaded = new Semaphore(0);
    Thread ofHost = new Thread(() -> unloaded.acquireUninterruptibly());
    ofHost.start();
    String name = getClass().getClassLoader().getName();
    modules.load(version(name, "1", labelled("m", "m")));

    modules.unload(name);
    unloaded.release();

    assertThat(logged).isEmpty();
  }

  @Test
  void aModuleThatUsedARequiredOneIsCollectedWhileThatStays() {
    Path base =
        project("base").add("base.Util", "public class Util { public static void use() {} }").jar();
    modules.load(
        pack(folder.resolve("base-1.jar"), project("base").classes(), "Initcall-Module: base"));
    Path user =
        classes(
            "user",
            "class U { @InitCall static void start() { base.Util.use(); watch(U.class.getClassLoader()); } }",
            base);
    modules.load(version("user", "1", user, "Initcall-Requires: base"));

    modules.unload("user");

    assertWatchedAreUnreachable();
  }

  @Test
  void aModuleThatStaysDoesNotKeepOneThatItNeeded() {
    Path base =
        classes(
            "base",
            "@InitCall public class Api { public void init() { watch(getClass().getClassLoader()); } }");
    boot(over().provide("motd", String.class, "hello"));
    modules.load(version("base", "1", base));
    modules.load(
        version(
            "addon",
            "1",
            classes(
                "addon",
                "@InitCall(needs = base.Api.class) class A { void init(@Symbol(\"motd\") String motd) {} }",
                base)));

    modules.unload("base");

    assertWatchedAreUnreachable();
  }

  private Path loadingAndUnloading() {
    return classes(
        "app",
        """
        public class Api {
          @InitCall static void start() {}
          public static void main(String[] args) throws Exception {
            Registry.runAll();
            Modules modules = Registry.kernel().modules();
            modules.load(java.nio.file.Path.of(args[0]));
            modules.unload(modules.names().get(0));
            if (System.getProperties().get("loader") instanceof java.lang.ref.Reference<?> loader) {
              for (int i = 0; i < 500 && loader.get() != null; i++) { System.gc(); Thread.sleep(10); }
              System.out.print(loader.get() == null ? "freed" : "pinned");
            }
          }
        }""");
  }
}
