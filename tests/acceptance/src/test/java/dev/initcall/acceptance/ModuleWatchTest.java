package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.LinkException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What people do to a watched folder. */
class ModuleWatchTest extends ModuleBench {
  private final BlockingQueue<String> coming = new LinkedBlockingQueue<>();

  @BeforeEach
  void queueTheEvents() {
    modules.listen(event -> coming.add(event.toString()));
  }

  @Test
  void aSlowCopyAndASlowOverwriteAreWaitedForAndOtherFilesIgnored() throws Exception {
    Path first = version("m", "2", labelled("m", "m2"));
    Path second = version("m", "1", labelled("m", "m1"));
    modules.watch(directory);
    for (String name : List.of(".m.jar", "._m.jar", "~$m.jar", "m.jar.part", "m.jar~")) {
      Files.copy(second, directory.resolve(name));
    }

    copySlowly(first, directory.resolve("m.jar"));
    expect("LOADED m");
    copySlowly(second, directory.resolve("m.jar"));
    expect("REPLACED m");
    Files.delete(directory.resolve("m.jar"));
    expect("UNLOADED m");

    assertThat(said).containsExactly("+m2", "+m1", "-m2", "-m1");
    assertThat(logged).isEmpty();
  }

  @Test
  void aBrokenJarLeavesTheOldVersionRunningUntilItIsMended() throws Exception {
    Path jar = drop(version("m", "2", labelled("m", "m2")));
    drop(version("m", "1", labelled("m", "m1")));
    Path fails = version("m", "3", failing("m", "m3"));
    Path mended = version("m", "4", labelled("m", "m4"));
    modules.watch(directory);
    assertThat(coming.poll()).isEqualTo("LOADED m");

    Files.writeString(jar, "text");
    expect("REFUSED m-2");
    Files.write(jar, Files.readAllBytes(fails));
    expect("REFUSED m");
    assertThat(labels()).containsExactly("m2");
    Files.move(mended, jar, StandardCopyOption.ATOMIC_MOVE);
    expect("REPLACED m");

    assertThat(said).containsExactly("+m2", "+m3", "-m3", "+m4", "-m2");
  }

  @Test
  void theHigherOfTwoVersionsRunsAndAMoveOrASwapLeavesNoGap() throws Exception {
    Path one = drop(version("m", "1", labelled("m", "m1")));
    Path two = version("m", "2", labelled("m", "m2"));
    modules.watch(directory);
    expect("LOADED m");

    Path dropped = drop(two);
    expect("REPLACED m");
    assertThat(logged).singleElement().asString().contains("[InitCallModuleTwoVersions]");
    Files.delete(dropped);
    expect("REPLACED m");
    Path renamed = Files.move(one, directory.resolve("renamed.jar"));
    expect("REPLACED m");
    assertThat(modules.list().get(0).path()).isEqualTo(renamed);
    Files.delete(renamed);
    copySlowly(two, dropped);
    expect("REPLACED m");

    assertThat(said)
        .filteredOn(line -> line.startsWith("+"))
        .containsExactly("+m1", "+m2", "+m1", "+m1", "+m2");
  }

  @Test
  void aJarThatCameBackWhileTheWatchWaitedForAnotherChangeIsNotUnloaded() throws Exception {
    Path jar = drop(version("m", "1", labelled("m", "m1")));
    Path next = version("m", "2", labelled("m", "m2"));
    Path slow =
        version(
            "slow",
            "1",
            classes(
                "slow",
                "class S { @InitCall static void start() throws Exception { say(\"busy\"); await(\"back\"); } }"));
    modules.watch(directory);
    CompletableFuture<BootReport> loading = CompletableFuture.supplyAsync(() -> modules.load(slow));
    Events.await("busy");

    Files.delete(jar);
    // The watch sees that, and then waits for the load for longer than a jar may be missing.
    Thread.sleep(900);
    Files.move(next, jar);
    Events.say("back");
    loading.get();

    expect("LOADED m", "LOADED slow", "REPLACED m");
  }

  @Test
  void modulesMayArriveAndLeaveInTheWrongOrder() throws Exception {
    Path base = version("base", "1", labelled("base", "base"));
    Path user = drop(version("user", "1", labelled("user", "user"), "Initcall-Requires: base"));
    modules.watch(directory);
    expect("REFUSED user");

    Path dropped = drop(base);
    expect("LOADED base", "LOADED user");
    Files.delete(dropped);
    expect("REFUSED base");
    assertThat(events.get(3).error().orElseThrow()).hasMessageContaining("in use by user");
    Files.delete(user);
    expect("UNLOADED user", "UNLOADED base");
  }

  @Test
  void aFileThatIsOverwrittenWithAnotherModuleUnloadsTheFirst() throws Exception {
    Path jar = drop(version("one", "1", labelled("one", "one")));
    Path other = version("other", "1", labelled("other", "other"));
    modules.loadEach(directory);
    modules.watch(directory);

    Files.move(other, jar, StandardCopyOption.ATOMIC_MOVE);

    expect("LOADED one", "UNLOADED one", "LOADED other");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anOverwriteThatKeepsTheSizeAndTheTimeIsSeen() throws Exception {
    Path classes = labelled("m", "m");
    Path jar = drop(version("m", "1", classes));
    byte[] next = Files.readAllBytes(version("m", "2", classes));
    assertThat(jar).hasSize(next.length);
    FileTime time = Files.getLastModifiedTime(jar);
    modules.watch(directory);
    expect("LOADED m");

    Files.setLastModifiedTime(Files.write(jar, next), time);
    expect("REPLACED m");
    Files.delete(jar);

    expect("UNLOADED m");
  }

  @Test
  void aLibraryThatIsBeingCopiedIsWaitedForAndOneThatWasMissingIsTakenWhenItComes()
      throws Exception {
    Path api =
        classes("lib", "public class Api { public static String text() { return \"library\"; } }");
    Path library = pack(folder.resolve("api.jar"), api);
    Path classes =
        classes(
            "m",
            "@Section(\"s\") class A { public String toString() { return lib.Api.text(); } }",
            api);
    Path lib = Files.createDirectory(directory.resolve("lib"));
    drop(version("m", "1", classes, "Class-Path: lib/late.jar lib/slow.jar"));
    Files.createFile(lib.resolve("slow.jar"));

    modules.watch(directory);
    copySlowly(library, lib.resolve("slow.jar"));
    expect("LOADED m");
    assertThat(labels()).containsExactly("library");

    Files.copy(library, lib.resolve("late.jar"));
    expect("REPLACED m");
  }

  @Test
  void aSlowOverwriteOfALibraryIsWaitedForIfItsModuleWasLoadedBeforeTheWatch() throws Exception {
    Path library = pack(folder.resolve("api.jar"), classes("lib", "class Api {}"));
    Path used = Files.createDirectory(directory.resolve("lib")).resolve("api.jar");
    Files.copy(library, used);
    drop(version("m", "1", labelled("m", "m"), "Class-Path: lib/api.jar"));
    modules.loadEach(directory);
    modules.watch(directory);
    // For its first 4 s, the watch waits for any unfinished file.
    Thread.sleep(4100);

    copySlowly(library, used);

    expect("LOADED m", "REPLACED m");
  }

  @Test
  void aWatchStartsInStepWithWhatHappenedToLoadedJarsBeforeIt() throws Exception {
    drop(version("kept", "1", labelled("kept", "kept")));
    Path deleted = drop(version("deleted", "1", labelled("deleted", "deleted")));
    Path changed = drop(version("changed", "1", labelled("changed", "changed1")));
    modules.loadAll(directory);
    Files.delete(deleted);
    Files.write(
        changed, Files.readAllBytes(version("changed", "1", labelled("changed", "changed2"))));
    events.clear();

    modules.watch(directory).close();

    assertThat(heard()).containsExactly("UNLOADED deleted", "REPLACED changed");
    assertThat(labels()).containsExactly("changed2", "kept");
  }

  @Test
  void aLibraryMayArriveAfterItsModule() throws Exception {
    Path api = classes("lib", "public class Api { public static void run() {} }");
    drop(
        version(
            "m",
            "1",
            classes("m", "class M { @InitCall static void start() { lib.Api.run(); } }", api),
            "Class-Path: lib/api.jar"));
    modules.watch(directory);
    expect("REFUSED m");

    Files.move(
        pack(folder.resolve("api.jar"), api),
        Files.createDirectory(directory.resolve("lib")).resolve("api.jar"));

    expect("LOADED m");
  }

  @Test
  void aRefusedJarRunsAgainOnlyWhenAModuleThatItNamesChanges() throws Exception {
    String exports = "@ExportSymbol(\"x\") static final String X = LABEL;";
    String picky =
        "@InitCall(level = 7) static int use(@Symbol(\"x\") String x) { return x.equals(\"base2\") ? 0 : -5; }";
    Path base = drop(version("base", "1", labelled("base", "base1", exports)));
    drop(version("user", "1", labelled("user", "user", picky)));
    Path other = version("other", "1", labelled("other", "other"));
    Path next = version("base", "2", labelled("base", "base2", exports));
    modules.watch(directory);
    expect("LOADED base", "REFUSED user");

    drop(other);
    expect("LOADED other");
    Files.move(next, base, StandardCopyOption.ATOMIC_MOVE);
    expect("REPLACED base", "LOADED user");

    assertThat(said)
        .containsExactly("+base1", "+user", "-user", "+other", "+base2", "+user", "-base1");
  }

  @Test
  void aNewVersionThatNeedsARefusedNewcomerLeavesTheOldOneRunning() throws Exception {
    Path cache =
        classes("cache", "@InitCall public class Api { public int init() { return -5; } }");
    Path needing =
        classes(
            "m", "class M { @InitCall(needs = cache.Api.class) static void start() {} }", cache);
    Path jar = drop(version("m", "1", labelled("m", "m1")));
    modules.loadEach(directory);
    drop(version("cache", "1", cache));
    Files.move(version("m", "2", needing), jar, StandardCopyOption.ATOMIC_MOVE);

    modules.watch(directory);

    expect("LOADED m", "REFUSED cache", "REFUSED m");
    assertThat(labels()).containsExactly("m1");
  }

  @Test
  void aModuleThatTheUserUnloadedStaysSoUntilItsJarChanges() throws Exception {
    Path jar = drop(version("m", "1", labelled("m", "m1")));
    Path other = version("other", "1", labelled("other", "other"));
    Path next = version("m", "2", labelled("m", "m2"));
    modules.watch(directory);

    modules.unload("m");
    drop(other);
    expect("LOADED m", "UNLOADED m", "LOADED other");
    Files.move(next, jar, StandardCopyOption.ATOMIC_MOVE);
    expect("LOADED m");

    assertThat(said).containsExactly("+m1", "-m1", "+other", "+m2");
  }

  @Test
  void aFailedUpdateOfAModuleInUseIsRefusedWithItsOwnCause() throws Exception {
    Path base = drop(version("base", "1", labelled("base", "base1")));
    drop(version("user", "1", labelled("user", "user"), "Initcall-Requires: base"));
    Path next = version("base", "2", failing("base", "base2"));
    modules.watch(directory);

    Files.move(next, base, StandardCopyOption.ATOMIC_MOVE);

    expect("LOADED base", "LOADED user", "REFUSED base");
    assertThat(events.get(2).error()).containsInstanceOf(BootException.class);
    assertThat(labels()).containsExactly("base1", "user");
  }

  @Test
  void versionsThatWorkOnlyTogetherMayArriveOneAfterTheOther() throws Exception {
    String exports = "@ExportSymbol(\"%s\") static final String X = \"\";";
    String imports = "@InitCall static void use(@Symbol(\"%s\") String x) {}";
    Path base = drop(version("base", "1", labelled("base", "base1", exports.formatted("old"))));
    Path user = drop(version("user", "1", labelled("user", "user1", imports.formatted("old"))));
    Path newBase = version("base", "2", labelled("base", "base2", exports.formatted("new")));
    Path newUser = version("user", "2", labelled("user", "user2", imports.formatted("new")));
    modules.watch(directory);
    expect("LOADED base", "LOADED user");

    Files.move(newBase, base, StandardCopyOption.ATOMIC_MOVE);
    expect("REFUSED base");
    Files.move(newUser, user, StandardCopyOption.ATOMIC_MOVE);
    expect("REPLACED base", "REPLACED user");

    assertThat(labels()).containsExactly("base2", "user2");
  }

  @Test
  void aLibraryThatIsNoJarAtAllDoesNotDelayTheFirstLoad() throws Exception {
    drop(version("m", "1", labelled("m", "m1"), "Class-Path: m.properties"));
    Files.writeString(directory.resolve("m.properties"), "a=b\n");

    modules.watch(directory).close();

    assertThat(modules.names()).containsExactly("m");
  }

  @Test
  void theThreadIsADaemonThatPinsNoModuleAndEndsWithTheWatchOrTheKernel() throws Exception {
    Path jar = version("m", "1", labelled("m", "m", "static { watch(M.class.getClassLoader()); }"));
    AutoCloseable watch = modules.watch(directory);
    Path dropped = drop(jar);
    expect("LOADED m");
    Files.delete(dropped);
    Files.delete(directory);
    expect("UNLOADED m");
    assertWatchedAreUnreachable();
    assertThat(watchers()).singleElement().matches(Thread::isDaemon);

    watch.close();
    assertWatchersEnd();
    assertThatThrownBy(() -> modules.watch(directory)).isInstanceOf(LinkException.class);
    modules.watch(Files.createDirectory(directory));
    kernel.close();
    assertWatchersEnd();
    assertThatThrownBy(() -> modules.watch(directory)).isInstanceOf(IllegalStateException.class);
  }

  private void expect(String... next) throws InterruptedException {
    for (String event : next) {
      assertThat(coming.poll(60, TimeUnit.SECONDS)).as("after %s", logged).isEqualTo(event);
    }
  }

  /** Pauses for long enough that the watcher sees half a file twice. */
  private static void copySlowly(Path from, Path to) throws Exception {
    byte[] bytes = Files.readAllBytes(from);
    try (OutputStream out = Files.newOutputStream(to)) {
      out.write(bytes, 0, bytes.length / 2);
      Thread.sleep(600);
      out.write(bytes, bytes.length / 2, bytes.length - bytes.length / 2);
    }
  }

  /** Closing waits for the thread for only a second, which a busy machine may exceed. */
  private static void assertWatchersEnd() throws InterruptedException {
    for (Thread watcher : watchers()) {
      watcher.join(60_000);
    }
    assertThat(watchers()).isEmpty();
  }

  private static List<Thread> watchers() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("initcall-watch"))
        .toList();
  }
}
