#include "search/sources/costly_cases.hpp"

#include <bit>

namespace stress {
namespace {

constexpr std::uint64_t kLongestMutatedTape = 100'000;
constexpr std::uint64_t kSweepSteps = 6;
constexpr std::array kFirstHabits{Habit::highest, Habit::lowest, Habit::constant, Habit::ascending,
                                  Habit::descending};

// Keeps seven bits, so that a curve has few points however many sizes are seen.
std::uint64_t rounded(std::uint64_t size) {
  const int dropped = std::max(0, static_cast<int>(std::bit_width(size)) - 7);
  return size >> dropped << dropped;
}

ProgramInRole* build_to_measure(const Programs& programs, ProgramInRole& solution) {
  if (!solution.program.is_c_or_cpp() || programs.interactor != nullptr) return &solution;
  ProgramInRole* const counting = programs.build_again(solution, {.count_blocks = true});
  return counting != nullptr ? counting : &solution;
}

}  // namespace

CostlyCases::CostlyCases(const Search& search, ProgramInRole& solution, Seed seed)
    : search_(search),
      solution_(solution),
      measured_(build_to_measure(search.programs(), solution)),
      chance_(mix(seed.number)),
      script_{.seed = {seed.number}} {
  if (search.programs().growing_generator()) corners_ = corners_for(search.programs(), std::array{&solution});
  std::erase_if(corners_, [](const Corner& corner) { return corner.has_twins(); });
}

bool CostlyCases::finished() const { return !has(search_.standing(), &solution_); }

std::optional<Task> CostlyCases::next(Judge& /*judge*/) {
  if (to_time_) return Task{*std::exchange(to_time_, std::nullopt), {.compares = false}, &solution_};
  if (auto planned = next_planned()) return task_for(std::move(*planned));
  const bool can_edit_draws = !draws_.empty() && draws_.size() < kLongestMutatedTape;
  return task_for(can_edit_draws && pick(8) != 0 ? mutate_draws() : mutate_habit());
}

std::optional<CostlyCases::Mutation> CostlyCases::next_planned() {
  if (tags_ == 0) return Mutation();
  if (corners_tried_ < corners_.size()) return Mutation{.corner = corners_[corners_tried_++]};
  if (!to_repeat_.empty()) {
    Mutation mutation = std::move(to_repeat_.front());
    to_repeat_.pop_front();
    return mutation;
  }
  if (habits_tried_ < kFirstHabits.size() * habits_.size()) {
    const std::size_t step = habits_tried_++;
    return Mutation{
        .habits = {{step % habits_.size(), static_cast<unsigned>(kFirstHabits[step / habits_.size()])}}};
  }
  // The first draw is nearly always the size; this gives the curve its left part.
  if (sizes_tried_ < kSweepSteps && !draws_.empty() && draws_.front().value > 0)
    return Mutation{.size = draws_.front().value / kSweepSteps * sizes_tried_++};
  return std::nullopt;
}

CostlyCases::Mutation CostlyCases::mutate_habit() {
  Mutation mutation;
  if (habits_.empty() || pick(4) == 0) mutation.seed = {static_cast<std::uint32_t>(pick(Seed::kLargest))};
  for (std::uint64_t changes = 1 + pick(2); changes > 0 && !habits_.empty(); --changes) {
    const std::size_t site = pick(habits_.size());
    const std::uint64_t details = pick(UINT64_MAX >> 8) << 8;
    mutation.habits.emplace_back(site, details | pick(kSteeringHabits));
  }
  return mutation;
}

CostlyCases::Mutation CostlyCases::mutate_draws() {
  Mutation mutation;
  for (std::uint64_t changes = 1 + pick(3); changes > 0; --changes) {
    const std::size_t first = pick(draws_.size());
    const std::size_t other = pick(draws_.size());
    const std::size_t end = first + 1 + (pick(4) == 0 ? pick(draws_.size() - first) : 0);
    const std::uint64_t how = pick(7);
    for (std::size_t i = first; i < end && how < 6; ++i) {
      const auto& [value, max, site, kind, opens] = draws_[i];
      const std::array choices{std::uint64_t{0},    max,       pick(std::max(max, max + 1)),
                               draws_[other].value, value + 1, value - (value > 0 ? 1 : 0)};
      mutation.values.emplace_back(i, choices[how]);
    }
    if (how < 6) continue;
    mutation.values.emplace_back(first, draws_[other].value);
    mutation.values.emplace_back(other, draws_[first].value);
  }
  return mutation;
}

Task CostlyCases::task_for(Mutation mutation) {
  Script script{.seed = mutation.seed.value_or(script_.seed),
                .plan = {.recording = true},
                .habits = habits_,
                .generator = script_.generator,
                .extreme = script_.extreme,
                .aim = script_.aim};
  if (mutation.corner) {
    script.habits->clear();
    script.generator = search_.programs().growing_generator();
    script.extreme = mutation.corner->shape;
    script.aim = mutation.corner->aim;
  }
  for (const auto& [site, habit] : mutation.habits) {
    if (site < habits_.size()) (*script.habits)[site].habit = habit;
  }
  if (mutation.size) script.values = {*mutation.size};
  if (!mutation.values.empty()) {
    for (const Draw& draw : draws_) script.values.push_back(draw.value);
  }
  for (const auto& [place, value] : mutation.values) {
    if (place < script.values.size()) script.values[place] = value;
  }
  // The first is the plain case: a program that fails on it is itself to blame.
  const bool is_plain = tags_ == 0 && search_.programs().generator_for(script).dimensions().empty();
  trials_[++tags_] = {std::move(mutation), generation_, best_cost_};
  return {{.origin = is_plain ? Origin::plain : Origin::steered,
           .validity = is_plain ? Validity::given : Validity::doubtful,
           .script = std::move(script)},
          {.compares = false, .hurried = !is_plain, .keeps_draws = kLongestMutatedTape},
          measured_,
          tags_};
}

void CostlyCases::hear(const Task& task, const Judgement& judgement, Triage fate) {
  auto trial = trials_.extract(task.tag);
  if (trial.empty() || fate == Triage::drop || judgement.attempts.empty()) return;
  const Attempt& attempt = judgement.attempts.back();
  const Duration cpu = attempt.usage.cpu;
  const std::uint64_t cost = counts_blocks() ? attempt.blocks : static_cast<std::uint64_t>(cpu.count());
  std::uint64_t& highest = curve_[rounded(judgement.subject.input->size())];
  highest = std::max(highest, cost);
  auto& [mutation, parent, parent_cost] = trial.mapped();
  if (mutation.corner) parent = 0;  // it owes nothing to an earlier case
  if (parent != generation_ && parent > 0 && cost > parent_cost) to_repeat_.push_back(std::move(mutation));
  if (cost >= costliest_.cost) costliest_ = {cost, cpu, judgement.subject};
  if (cost >= best_cost_ && (parent == generation_ || parent == 0)) {
    script_ = *judgement.subject.script;
    script_.values.clear();
    habits_ = judgement.habits;
    draws_ = judgement.draws;
    best_cost_ = cost;
    ++generation_;
  }
  if (cpu <= slowest_.cpu && slowest_.subject) return;
  slowest_ = {cost, cpu, judgement.subject};
  if (counts_blocks() && judgement.passed() && cpu > solution_.limits.time) to_time_ = judgement.subject;
}

}  // namespace stress
