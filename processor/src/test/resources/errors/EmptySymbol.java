package errors;

import dev.initcall.annotations.*;

@ExportSymbol("")
class EmptySymbol {}
