#include "engine/loan.hpp"

#include <algorithm>

namespace stress {

Loan::Loan(const Wiring& wiring) {
  for (os::MemoryFile* file : wiring.shown) lend(file);
  if (wiring.input != nullptr && std::count(wiring.shown.begin(), wiring.shown.end(), wiring.input) == 0)
    lend(wiring.input);
}

// If a file cannot be put back, no later verdict could be trusted, so the exception may end the driver.
Loan::~Loan() {
  for (const auto& [file, text] : originals_) {
    // The size comes first: to read past the end of a file that was cut short is SIGBUS.
    if (file->size_on_disk() != text.size() || file->text() != text) {
      file->clear();
      file->assign(text);
      file->flush();
    }
  }
}

void Loan::lend(os::MemoryFile* file) {
  file->flush();
  originals_.emplace_back(file, file->text());
}

}  // namespace stress
