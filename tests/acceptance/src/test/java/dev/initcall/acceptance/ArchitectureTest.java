package dev.initcall.acceptance;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.initcall.LinkException;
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
    slices().matching("dev.initcall.(*).(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          message   |
          config    | message
          format    | message config
          jvm       | message
          discover  | message config format jvm
          link      | message config format jvm discover
          metadata  | config format discover link
          run       | message config format jvm discover link metadata
          shutdown  | message config format jvm link metadata run
          setup     | message config format jvm discover link run shutdown
          boot      | message config format jvm discover link metadata run shutdown setup
          extension | link run shutdown
          model     | format
          rules     | message config format model
          classfile | message config format model rules
          scan      | message config format discover link metadata model rules classfile
          check     | message config format discover link metadata model rules scan
          module    | message config format jvm discover link run shutdown extension scan check
          """)
  void eachRoomUsesOnlyTheseOthers(String room, String others) {
    List<String> allowed =
        new ArrayList<>(
            List.of(
                "dev.initcall",
                "dev.initcall.annotations",
                "dev.initcall.spi",
                "dev.initcall.shaded..",
                INTERNAL + room + ".."));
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
  void outsideTheModulesRoomsUseOnlyTheExceptionsOfTheApi() {
    noClasses()
        .that()
        .resideInAPackage(INTERNAL + ".")
        .and()
        .resideOutsideOfPackages(INTERNAL + "extension", INTERNAL + "module")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.initcall").and(not(assignableTo(RuntimeException.class))))
        .check(PRODUCT);
  }

  @Test
  void theProcessorAndTheRuntimeDoNotUseEachOther() {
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
        .dependOnClassesThat(
            resideInAPackage("dev.initcall").and(not(assignableTo(LinkException.class))))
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
        .resideInAPackage("..classgraph..")
        .check(PRODUCT);
  }
}
