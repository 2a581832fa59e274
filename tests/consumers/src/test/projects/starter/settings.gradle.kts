pluginManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.initcall") } }
        mavenCentral()
    }
}

rootProject.name = "starter"
