plugins { java }

dependencies { implementation("dev.initcall:initcall-annotations:0.2.0") }
