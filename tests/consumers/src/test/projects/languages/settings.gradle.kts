pluginManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.initcall") } }
        mavenCentral()
    }
}

rootProject.name = "languages"

buildCache { local { directory = file("cache") } }
