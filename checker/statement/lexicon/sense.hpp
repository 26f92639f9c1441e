#pragma once

namespace stress::statement {

// What a phrase says of values.
enum class Sense { distinct };

}  // namespace stress::statement
