#include "search/review/late_build.hpp"

namespace stress {

LateBuild::LateBuild(const Programs& programs, ProgramInRole& original, BuildRequest request, Duration delay)
    : original_(original),
      job_(
          [this, &programs, request = std::move(request)] {
            try {
              built_ = request.sanitize ? programs.sanitized_build(original_)
                                        : programs.build_again(original_, request);
            } catch (const std::exception&) {  // a full disk, say: no verdict rests on this build
            }
          },
          delay) {}

ProgramInRole* LateBuild::wait() {
  job_.wait();
  return built_;
}

}  // namespace stress
