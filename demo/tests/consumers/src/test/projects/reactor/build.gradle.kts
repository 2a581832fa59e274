subprojects {
    repositories {
        mavenLocal()
        mavenCentral()
    }
}
