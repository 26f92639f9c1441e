#pragma once

namespace stress::statement {

// What a heading announces.
enum class Heading { input };

}  // namespace stress::statement
