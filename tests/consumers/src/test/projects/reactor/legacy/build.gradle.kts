plugins { java }

dependencies { implementation("dev.initcall:initcall-annotations:0.3.0") }
