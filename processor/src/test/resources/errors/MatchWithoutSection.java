package errors;

import dev.initcall.annotations.*;

@Match("a")
class MatchWithoutSection {}
