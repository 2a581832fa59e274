pluginManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.initcall") } }
        mavenCentral()
    }
}

include("app", "drivers", "legacy")

buildCache { local { directory = file("cache") } }
