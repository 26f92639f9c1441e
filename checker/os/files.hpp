#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/fd.hpp"
#include "util/text.hpp"

namespace stress {

namespace fs = std::filesystem;
using Path = fs::path;

namespace os {

// It is read as the descriptor that it is: opening it anew would fail on a socket, and rewind a file.
constexpr const char* kStandardInput = "/dev/stdin";

std::string read_file(const Path& path);
std::optional<std::string> try_read_file(const Path& path);

// A text file as people save it: without its byte order mark and with CRLF or CR as LF. Refuses UTF-16.
std::string read_text(const Path& path);
std::string as_text(std::string text, const Path& path);  // the same, for bytes that were read elsewhere

void write_file(const Path& path, std::string_view bytes);

// Readers see the old file or the whole new one, whenever this process dies. A link, FIFO or device stays
// what it is, and is written through instead.
void replace_file(const Path& path, std::string_view bytes);

void make_folders(const Path& path);

// A subfolder of this name is emptied, not removed: a warm server may be running in it.
constexpr const char* kLastingFolder = ".inner";
void empty_folder(const Path& path);

// The entries of a folder, sorted, without hidden ones; none if the folder is missing.
std::vector<Path> entries_of(const Path& folder);

// The path as a user would type it: relative to the current folder, if that is shorter.
Path shortest(const Path& path);

// Whether the path leads to the very file that the descriptor has open.
bool is_open_as(const Path& path, int fd);

bool is_executable(const Path& path);

}  // namespace os
}  // namespace stress
