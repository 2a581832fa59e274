package dev.initcall.acceptance;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final String INTERNAL = "dev.initcall.internal.";

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(file -> !file.contains("/testkit/") && !file.contains("/shaded/"))
          .importPackages("dev.initcall");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          message   |
          model     |
          config    | message
          format    | model message config
          jvm       | message
          rules     | model message config format
          classfile | model message config format rules
          discover  | message config format jvm
          metadata  | model config format rules classfile discover
          scan      | model message config format rules classfile discover metadata
          link      | message config format discover scan
          check     | model message config format rules discover metadata scan link
          run       | message format jvm discover link metadata
          setup     | message config format jvm discover link run shutdown boot
          shutdown  | message format jvm link run
          boot      | message config format jvm link run shutdown
          module    | message config format jvm discover scan link check run shutdown boot
          """)
  void eachRoomUsesOnlyTheseOthers(String room, String others) {
    List<String> allowed =
        new ArrayList<>(
            List.of("dev.initcall.annotations", "dev.initcall.spi", INTERNAL + room + ".."));
    Stream.ofNullable(others)
        .flatMap(names -> Stream.of(names.split(" ")))
        .forEach(name -> allowed.add(INTERNAL + name + ".."));
    noClasses()
        .that()
        .resideInAPackage(INTERNAL + room + "..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.initcall..")
                .and(resideOutsideOfPackages(allowed.toArray(String[]::new))))
        .check(PRODUCT);
  }

  @Test
  void theApiPackageHoldsOnlyPublicTypesAndNoneUsesTheProcessor() {
    classes()
        .that()
        .resideInAPackage("dev.initcall")
        .and()
        .areTopLevelClasses()
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .bePublic()
        .check(PRODUCT);
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.initcall.processor..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.initcall.processor..")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideInAPackage("dev.initcall.processor..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.initcall")
        .check(PRODUCT);
  }

  @Test
  void theProcessorReadsModelsAndWrites() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("rounds")
        .definedBy("dev.initcall.processor")
        .layer("read")
        .definedBy("dev.initcall.processor.read")
        .layer("write")
        .definedBy("dev.initcall.processor.write")
        .whereLayer("read")
        .mayOnlyBeAccessedByLayers("rounds")
        .whereLayer("write")
        .mayOnlyBeAccessedByLayers("rounds")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideInAPackage(INTERNAL + "rules..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javax..", "com.sun..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheScanUsesClassGraph() {
    noClasses()
        .that()
        .resideOutsideOfPackage(INTERNAL + "scan")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.github.classgraph..")
        .check(PRODUCT);
  }
}
