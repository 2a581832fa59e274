subprojects {
    repositories {
        mavenLocal { content { includeGroup("dev.initcall") } }
        mavenCentral()
    }
}
