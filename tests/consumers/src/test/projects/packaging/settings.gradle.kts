rootProject.name = "packaging"
include("one", "two", "three", "app")
