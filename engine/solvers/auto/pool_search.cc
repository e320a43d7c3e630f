#include "engine/solvers/auto/pool_search.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <span>
#include <utility>

#include "engine/solvers/auto/pool_nodes.h"
#include "engine/solvers/scalar/weighted.h"

namespace ninefold {
namespace {

constexpr std::size_t kNodesPerLane = 64;         // a puzzle earns a lane with so many
constexpr std::size_t kNodesWorthSharing = 2048;  // about as long as a thread takes to join in
constexpr std::uint64_t kGuessesBeforeTurn = 16384;
constexpr std::uint64_t kGuessesPerWeightedGuess = 256;  // which gives it a twentieth of the time

}  // namespace

// What the parts of one puzzle share.
struct PoolSearch::Account {
  const Candidates* puzzle = nullptr;
  Answer* answer = nullptr;
  std::atomic<bool> closed = false;
  std::atomic<std::uint64_t> guesses = 0;
  std::atomic<std::uint64_t> next_turn = kGuessesBeforeTurn;  // in guesses
};

// Keeps the answers, for every thread.
class PoolSearch::SharedAnswers {
 public:
  explicit SharedAnswers(const Question& question) : question_(question) {}

  const Question& question() const { return question_; }

  void AddSolution(Account& account, const Node& solved) {
    const std::scoped_lock lock(mutex_);
    if (account.closed) return;
    if (std::uint8_t* place = question_.PlaceOfNext(*account.answer)) {
      std::ranges::copy(SolutionOf(solved), place);
    }
    if (++account.answer->solutions == question_.limit) account.closed = true;
    if (account.answer->solutions > 1) account.next_turn = 2 * account.guesses + kGuessesBeforeTurn;
  }

  void AddGuesses(Account& account, std::uint64_t more) {
    const std::uint64_t guesses = account.guesses += more;
    if (guesses > question_.budget) return GiveUp(account);
    std::uint64_t turn = account.next_turn;
    if (guesses >= turn && account.next_turn.compare_exchange_strong(turn, 2 * guesses)) {
      GiveWeightedATurn(account, guesses / kGuessesPerWeightedGuess);
    }
  }

  void GiveUp(Account& account) {
    const std::scoped_lock lock(mutex_);
    if (!account.closed.exchange(true)) account.answer->gave_up = true;
  }

 private:
  void GiveWeightedATurn(Account& account, std::uint64_t budget) {
    const std::scoped_lock lock(mutex_);
    if (account.closed) return;
    Question brief = question_;
    brief.budget = budget;
    const Answer so_far = *account.answer;
    account.guesses += MakeWeighted()->Solve({account.puzzle, 1}, brief, {account.answer, 1});
    if (account.answer->gave_up) {
      *account.answer = so_far;
    } else {
      account.closed = true;
    }
  }

  const Question& question_;
  std::mutex mutex_;
};

PoolSearch::PoolSearch(const KernelBuild& build)
    : build_(build),
      kernel_(build.new_pool()),
      parts_(build.lanes),
      nodes_(build.lanes),
      after_(build.lanes),
      states_(build.lanes) {}

std::uint64_t PoolSearch::Solve(absl::Span<const Candidates> puzzles,
                                absl::Span<const std::size_t> picks, const Question& question,
                                absl::Span<Answer> answers) {
  std::vector<Account> accounts(picks.size());
  for (std::size_t i = 0; i < picks.size(); ++i) {
    accounts[i].puzzle = &puzzles[picks[i]];
    accounts[i].answer = &(answers[picks[i]] = {});
  }
  SharedAnswers shared(question);
  active_ = 0;
  const auto run = [&] { Run(shared, absl::MakeSpan(accounts)); };
  question.sharing != nullptr ? question.sharing->Lead(run) : run();
  std::uint64_t guesses = 0;
  for (const Account& account : accounts) guesses += account.guesses;
  return guesses;
}

void PoolSearch::Run(SharedAnswers& shared, absl::Span<Account> waiting) {
  while (active_ > 0 || !waiting.empty()) {
    if (shared.question().IsInterrupted()) {
      for (; active_ > 0; --active_) shared.GiveUp(*parts_[active_ - 1].account);
      for (Account& account : waiting) shared.GiveUp(account);
      return;
    }
    DealLanes(waiting);
    Step(shared);
    std::size_t kept = 0;
    for (Part& part : std::span(parts_).first(active_)) {
      if (part.stack.empty() || part.account->closed) continue;
      if (waiting.empty()) ShareIfWanted(shared, part);
      std::swap(part, parts_[kept++]);
    }
    active_ = kept;
  }
}

PoolSearch::Part& PoolSearch::NewPart(Account& account) {
  Part& part = parts_[active_++];
  // A small stack is kept for its memory, and a large one would add up.
  if (part.stack.capacity() > 128) part.stack = std::vector<Node>();
  part.stack.clear();
  part.account = &account;
  part.visited = 0;
  return part;
}

// Each part gets the lanes that it has earned, the oldest first. New puzzles get the rest, and
// when there are none the parts share them.
void PoolSearch::DealLanes(absl::Span<Account>& waiting) {
  std::size_t free = build_.lanes;
  for (Part& part : std::span(parts_).first(active_)) {
    free -= part.lanes = std::min({part.stack.size(), 1 + part.visited / kNodesPerLane, free});
  }
  for (; free > 0 && !waiting.empty(); --free, waiting.remove_prefix(1)) {
    Part& part = NewPart(waiting[0]);
    part.stack.push_back(NodeOf(*waiting[0].puzzle));
    part.lanes = 1;
  }
  for (std::size_t left = active_; left > 0 && free > 0; --left) {
    Part& part = parts_[left - 1];
    const std::size_t more = std::min(part.stack.size() - part.lanes, free / left);
    part.lanes += more;
    free -= more;
  }
}

void PoolSearch::Step(SharedAnswers& shared) {
  const std::span<Part> parts = std::span(parts_).first(active_);
  int count = 0;
  for (const Part& part : parts) {
    for (const Node& node : std::span(part.stack).last(part.lanes)) nodes_[count++] = &node;
  }
  kernel_->Step(nodes_.data(), count, after_.data(), states_.data());
  std::size_t lane = 0;
  for (Part& part : parts) {
    part.stack.resize(part.stack.size() - part.lanes);
    part.visited += part.lanes;
    std::uint64_t guesses = 0;
    for (const std::size_t end = lane + part.lanes; lane < end; ++lane) {
      const NodeState state = states_[lane];
      if (state < kPoolConstraints) guesses += PushChildren(after_[lane], state, part.stack) - 1;
      if (state == kMovingNode) part.stack.push_back(after_[lane]);
      if (state == kSolvedNode) shared.AddSolution(*part.account, after_[lane]);
    }
    if (guesses > 0) shared.AddGuesses(*part.account, guesses);
  }
}

// Neighbours on a stack have trees of like size, so every second node is about half of the work.
void PoolSearch::ShareIfWanted(SharedAnswers& shared, Part& part) {
  WorkSharing* const sharing = shared.question().sharing;
  const bool worth_it = part.visited >= kNodesWorthSharing && part.stack.size() > nodes_.size();
  if (sharing == nullptr || !worth_it || !sharing->Wanting()) return;
  std::vector<Node> given;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < part.stack.size(); ++i) {
    (i % 2 == 0 ? part.stack[kept++] : given.emplace_back()) = part.stack[i];
  }
  part.stack.resize(kept);
  sharing->Give([&build = build_, &shared, &account = *part.account, given = std::move(given)] {
    PoolSearch helper(build);
    helper.NewPart(account).stack = given;
    helper.Run(shared, {});
  });
}

}  // namespace ninefold
