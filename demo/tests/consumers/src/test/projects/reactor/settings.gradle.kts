pluginManagement {
    repositories {
        mavenLocal()
        mavenCentral()
    }
}

include("app", "drivers", "legacy")

buildCache { local { directory = file("cache") } }
