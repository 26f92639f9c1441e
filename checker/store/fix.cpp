#include "store/fix.hpp"

#include <nlohmann/json.hpp>

#include "util/error.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

constexpr int kFixFormat = 1;

// A source need not be UTF-8, so its text is kept as bytes.
nlohmann::json bytes_of(std::string_view text) { return std::vector<std::uint8_t>(text.begin(), text.end()); }

std::string text_in(const nlohmann::json& bytes) {
  const auto values = bytes.get<std::vector<std::uint8_t>>();
  return {values.begin(), values.end()};
}

Path store_in(const Path& file, std::string_view bytes) {
  os::make_folders(file.parent_path());
  os::replace_file(file, bytes);
  return os::shortest(file);
}

}  // namespace

std::string fingerprint_of(std::string_view bytes) { return Digest().add("file", bytes).hex(); }

Path FixStore::record_of(const Path& file) const {
  return folder_ / "fixes" / (fingerprint_of(fs::weakly_canonical(file).string()) + ".json");
}

void FixStore::offer(const Fix& fix, const std::string& occasion) const {
  nlohmann::json record{{"format", kFixFormat}, {"fingerprint", fix.fingerprint},
                        {"occasion", occasion}, {"edit", fix.edit},
                        {"cases", fix.cases},   {"caveat", fix.caveat}};
  for (const edit::Hunk& hunk : fix.hunks)
    record["hunks"].push_back(
        {{"line", hunk.line}, {"before", bytes_of(hunk.before)}, {"after", bytes_of(hunk.after)}});
  store_in(record_of(fix.file), record.dump() + "\n");
}

void FixStore::withdraw(const Path& file) const { fs::remove(record_of(file)); }

std::optional<Fix> FixStore::offered_for(const Path& file, const std::string& occasion) const {
  const std::optional<std::string> text = os::try_read_file(record_of(file));
  try {
    const auto record = nlohmann::json::parse(text.value_or(""));
    if (record.at("format") != kFixFormat || record.at("occasion") != occasion || record.at("hunks").empty())
      return std::nullopt;
    Fix fix{file, record.at("fingerprint"), record.at("edit"), {}, record.at("cases"), record.at("caveat")};
    for (const auto& hunk : record.at("hunks"))
      fix.hunks.push_back({hunk.at("line"), text_in(hunk.at("before")), text_in(hunk.at("after"))});
    return fix;
  } catch (const nlohmann::json::exception&) {  // it can be found again
    return std::nullopt;
  }
}

Path FixStore::apply(const Fix& fix) const {
  const Path file = fs::canonical(fix.file);
  const std::string bytes = os::read_file(file);
  if (fingerprint_of(bytes) != fix.fingerprint) {
    throw UsageError(
        "{} has changed since its fix was found, so it was left as it is; run `stress why` again",
        fix.file.string());
  }
  const fs::perms permissions = fs::status(file).permissions();
  if ((permissions & fs::perms::owner_write) == fs::perms::none)
    throw UsageError("{} is read-only, so it was left as it is", fix.file.string());
  const Path original =
      store_in(folder_ / "originals" / fix.fingerprint.substr(0, 8) / fix.file.filename(), bytes);
  std::vector<edit::Hunk> hunks = fix.hunks;
  std::ranges::sort(hunks, {}, &edit::Hunk::line);
  const std::string mended = edit::with_hunks(bytes, hunks);
  if (fs::hard_link_count(file) > 1) {  // a new file would leave its other names behind
    os::write_file(file, mended);
  } else {
    os::replace_file(file, mended);
    fs::permissions(file, permissions);
  }
  withdraw(fix.file);
  return original;
}

Path FixStore::keep_nearest_pass(std::string_view input) const {
  return store_in(folder_ / "passes" / (fingerprint_of(input).substr(0, 8) + ".txt"), input);
}

}  // namespace stress
