// Times drawing an input from its format, against a generator that prints the same kind of input with printf.
// The generator runs in this process and prints to /dev/null, so it pays for no start and no pipe.
//
//     cmake --build build --target drawing_benchmark && build/drawing_benchmark

#include <fmt/core.h>

#include <cstdio>
#include <ctime>
#include <functional>
#include <memory>
#include <numeric>
#include <random>

#include "format/testing.hpp"

namespace {

using stress::format::Format;

constexpr int kSize = 200'000;
constexpr int kRounds = 21;

void print_numbers(std::FILE* out, std::mt19937& random) {
  std::uniform_int_distribution<int> value(1, 1'000'000'000);
  std::fprintf(out, "%d\n", kSize);
  for (int i = 0; i < kSize; ++i) std::fprintf(out, "%d%c", value(random), i + 1 < kSize ? ' ' : '\n');
}

void print_tree(std::FILE* out, std::mt19937& random) {
  std::vector<int> labels(kSize);
  std::iota(labels.begin(), labels.end(), 1);
  std::shuffle(labels.begin(), labels.end(), random);
  std::vector<std::pair<int, int>> edges;
  for (int vertex = 1; vertex < kSize; ++vertex) {
    edges.emplace_back(labels[random() % vertex], labels[vertex]);
    if (random() % 2 == 0) std::swap(edges.back().first, edges.back().second);
  }
  std::shuffle(edges.begin(), edges.end(), random);
  std::fprintf(out, "%d\n", kSize);
  for (const auto& [u, v] : edges) std::fprintf(out, "%d %d\n", u, v);
}

// Of processor time.
double milliseconds(const std::function<void()>& action) {
  const std::clock_t start = std::clock();
  action();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

// Whether every drawn input was valid.
bool compare(std::string_view name, std::string_view notation, void (*generate)(std::FILE*, std::mt19937&)) {
  const Format format = stress::format::read_notation(notation).format;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> out(std::fopen("/dev/null", "w"), std::fclose);
  stress::format::testing::Recorder tape;
  std::vector<double> printing;
  std::vector<double> drawing;
  std::vector<double> checking;
  bool is_valid = out != nullptr;
  for (unsigned seed = 0; seed < kRounds && is_valid; ++seed) {
    std::mt19937 random(seed);
    std::optional<std::string> input;
    tape.draws.clear();
    printing.push_back(milliseconds([&] { generate(out.get(), random); }));
    drawing.push_back(milliseconds([&] { input = format.draw({.seed = seed, .extreme = 0}, tape); }));
    checking.push_back(milliseconds([&] { is_valid = input && !format.check(*input).violation; }));
  }
  if (!is_valid) return false;
  fmt::print("{:8} printf {:5.1f} ms   draw {:5.1f} ms ({:.2f} of printf)   check {:5.1f} ms\n", name,
             median(printing), median(drawing), median(drawing) / median(printing), median(checking));
  return true;
}

}  // namespace

int main() {
  const bool is_valid =
      compare("numbers", "n; a[n]; 1 <= n <= 2e5; 1 <= a <= 1e9", print_numbers) &&
      compare("tree", "n; n-1 lines: u v; 2 <= n <= 2e5; 1 <= u, v <= n; u v is a tree", print_tree);
  return is_valid ? 0 : 1;
}
