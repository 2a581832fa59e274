package errors;

import dev.initcall.annotations.*;

@Section(value = "tasks", type = Runnable.class)
class WrongType {}
