#include "os/temp_folder.hpp"

#include <cstdio>
#include <cstdlib>

#include "os/folder_lock.hpp"

namespace stress::os {
namespace {

constexpr std::string_view kTempPrefix = ".partial-";

void remove_abandoned(const Path& parent) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(parent, ignored)) {
    if (!entry.path().filename().string().starts_with(kTempPrefix)) continue;
    if (const Fd lock = claim_folder(entry)) fs::remove_all(entry, ignored);
  }
}

}  // namespace

TempFolder::TempFolder(const Path& parent) {
  make_folders(parent);
  remove_abandoned(parent);
  do {  // another sweep may take the folder in the moment before it is locked
    std::string name = (parent / kTempPrefix).string() + "XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) fail("write in the folder " + parent.string());
    path_ = name;
    lock_ = use_folder(path_);
  } while (!lock_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

bool TempFolder::commit(const Path& target) {
  fs::permissions(path_, fs::status(target.parent_path()).permissions());
  if (::rename(path_.c_str(), target.c_str()) != 0) {
    if (errno == ENOTEMPTY || errno == EEXIST) return false;
    fail("create " + target.string());
  }
  path_.clear();
  return true;
}

}  // namespace stress::os
