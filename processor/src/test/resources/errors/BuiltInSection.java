package errors;

import dev.initcall.annotations.*;

@Section(".initcall6.init")
class BuiltInSection {}
