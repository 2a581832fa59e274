# Tables are found by name, through a services file that is named after their base class.
-keep class * extends dev.initcall.spi.EntryTable
-keepnames class dev.initcall.spi.EntryTable

# Core finds initcall-scan and initcall-modules by the names of their entry points.
-keep class * implements dev.initcall.internal.link.Extension { public <init>(); }

# The tables of a loadable module are not shrunk with the host, and extend this class as it is.
-if class dev.initcall.internal.module.ModulesArtifact
-keep class dev.initcall.spi.EntryTable { public protected *; }

# The scan and the check know our annotations, and their members, by name.
-if class dev.initcall.internal.check.ScanArtifact
-keep class dev.initcall.annotations.** { *; }

# The JDK calls values() by reflection for an EnumSet or an EnumMap.
-keepclassmembers enum dev.initcall.** { public static **[] values(); }

# Nullness annotations are needed only to compile initcall itself.
-dontwarn org.jspecify.annotations.**

# A shutdown and an unload look into the JVM, and do without where a runtime lacks these packages.
-dontwarn java.lang.management.**
-dontwarn javax.management.**
-dontwarn java.sql.**

# Tables give the values of a macro by the names of its class and its members.
-keepnames @dev.initcall.annotations.Section @interface * { *; }
-keepnames @dev.initcall.annotations.Section$List @interface * { *; }
