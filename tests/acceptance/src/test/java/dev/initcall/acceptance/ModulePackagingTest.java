package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.LoadedModule;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jars and version strings as real builds make them. */
class ModulePackagingTest extends ModuleBench {
  @ParameterizedTest
  @CsvSource({
    "BOOT-INF/classes, BOOT-INF/lib/lib.jar, Spring-Boot-Classes: BOOT-INF/classes/",
    "., lib/lib.jar, 'Bundle-ClassPath: .,lib/lib.jar'",
    "bin, lib.jar, 'Bundle-ClassPath: bin/, \"lib.jar\";x=y'"
  })
  void classesAndLibrariesMayLieInsideTheJar(String classesAt, String libraryAt, String attribute)
      throws IOException {
    Path library = labelled("lib", "library");
    Path root = folder.resolve("root");
    Path classes = labelled("m", "module");
    for (Path name : Project.namesIn(classes)) {
      Path target = root.resolve(classesAt).resolve(name).normalize();
      Files.createDirectories(target.getParent());
      Files.copy(classes.resolve(name), target);
    }
    Files.createDirectories(root.resolve(libraryAt).getParent());
    pack(root.resolve(libraryAt), library);

    modules.load(pack(folder.resolve("m.jar"), root, attribute, "Bundle-Version: 1.2.0.v2026"));

    assertThat(labels()).containsExactly("library", "module");
    assertThat(modules.list()).map(LoadedModule::toString).containsExactly("m 1.2.0.v2026");
    assertThat(logged).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "1.0.0.RC1, 1.0.0.Final",
    "2.0.0.M1, 2.0.0",
    "1.0.Final, 1.0.1.Final",
    "v1.2, v1.10",
    "1.0, v2.0",
    "1.0.0.20261201120000, 1.0.0.20270105120000",
    "1.0.0-rc.1, 1.0.0+7",
    "1.0-SNAPSHOT, 1.0",
    "2.0.0-rc.2, 2.0.0-rc.10",
    "nightly, 0.1"
  })
  void theHigherVersionLoadsAndMeetsARequirement(String low, String high) throws IOException {
    Path empty = Files.createDirectory(folder.resolve("empty"));
    drop(version("m", high, empty));
    drop(version("m", low, empty));
    drop(version("user", "1", empty, "Initcall-Requires: m >= " + high));

    modules.loadEach(directory);

    assertThat(modules.list()).map(LoadedModule::toString).containsExactly("m " + high, "user 1");
  }

  @Test
  void theTypesThatASectionsInterfaceUsesAreTheHostsAlthoughAnIsolatedModuleBundlesThem() {
    Project host = withApi("host").add("host.H", "class H { @InitCall static void start() {} }");
    Project module =
        withApi("module")
            .add(
                "m.Sale",
                """
                @Section(type = shop.Pricer.class) class Sale implements shop.Pricer {
                  public List<? extends shop.model.Item> items() { return null; }
                  @InitCall static void start() {
                    dev.initcall.acceptance.Events.say(shop.model.Item.WHO + " " + shop.money.Price.WHO + " " + shop.tax.Rate.WHO + " " + shop.fault.Gone.WHO + " " + shop.hidden.Helper.WHO);
                  }
                }""");
    module.compile().succeeded();
    boot(over(host.jar()));

    modules.load(version("m", "1", module.classes(), ISOLATED));

    assertThat(said).containsExactly("host host host host module");
  }

  private Project withApi(String who) {
    String field = "public static String WHO = \"" + who + "\";";
    return project(who)
        .add("shop.Pricer", "public interface Pricer { List<? extends shop.model.Item> items(); }")
        .add(
            "shop.model.Item",
            "public class Item { public shop.money.Price[] prices; private shop.hidden.Helper helper;"
                + "protected <T extends shop.tax.Rate> void tax(T rate, int... more) throws shop.fault.Gone {}"
                + field
                + "}")
        .add("shop.money.Price", "public class Price {" + field + "}")
        .add("shop.tax.Rate", "public class Rate {" + field + "}")
        .add(
            "shop.fault.Gone",
            "@SuppressWarnings(\"serial\") public class Gone extends Exception {" + field + "}")
        .add("shop.hidden.Helper", "public class Helper {" + field + "}");
  }
}
