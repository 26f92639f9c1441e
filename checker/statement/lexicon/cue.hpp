#pragma once

namespace stress::statement {

// What a phrase tells of the layout.
enum class Cue { line };

}  // namespace stress::statement
