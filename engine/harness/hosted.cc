#include "engine/harness/hosted.h"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/harness/built_in.h"
#include "engine/harness/library.h"

namespace ninefold {
namespace {

// The start of the shared block. Its arrays follow, in the order of their accessors.
struct Order {
  // A Reply without its solution.
  struct Said {
    std::uint64_t solutions;
    bool has_solution;
    Reply::Kind kind;
  };

  static std::size_t Bytes(GridSpan puzzles, std::size_t with_marks) {
    return sizeof(Order) + with_marks * sizeof(Candidates) +
           puzzles.size() *
               (sizeof(Call) + sizeof(NinefoldAnswer) + sizeof(Said) + puzzles.geometry().cells());
  }

  absl::Span<Call> Calls() {
    return {reinterpret_cast<Call*>(this + 1), Work::CallsFor(count, request)};
  }
  PluginAnswers Answers() {
    return {{reinterpret_cast<NinefoldAnswer*>(Calls().end()), count}, geometry};
  }
  absl::Span<Said> Replies() { return {reinterpret_cast<Said*>(Answers().all.end()), count}; }
  absl::Span<Candidates> Marks() {
    return {reinterpret_cast<Candidates*>(Replies().end()), with_marks};
  }
  // The puzzles on the way in, and the solutions on the way out.
  std::uint8_t* Cells() { return reinterpret_cast<std::uint8_t*>(Marks().end()); }

  Geometry geometry;
  const Variant* variant;  // a fork has the same addresses; null for the server's own contender
  Isa isa;
  Request request;
  std::size_t count;
  std::size_t with_marks;  // all of them, or none

  Work::Tally tally = {};
  bool refused = false;
  char text[1024] = {};  // the library's name, or why it was refused
};

// The child's side.
class OrderServer {
 public:
  explicit OrderServer(Contender contender) : contender_(std::move(contender)) {}

  void operator()(std::byte* block) {
    Order& order = *reinterpret_cast<Order*>(block);
    const GridList puzzles(GridSpan(order.geometry, order.Cells(), order.count));
    const std::vector<Candidates> marks(order.Marks().begin(), order.Marks().end());
    std::vector<Reply> replies(order.count);
    Serve(order,
          {puzzles, marks, order.request, absl::MakeSpan(replies), order.Calls(), order.tally});
    for (std::size_t i = 0; i < replies.size(); ++i) {
      const auto& [solutions, solution, has_solution, kind] = replies[i];
      order.Replies()[i] = {solutions, has_solution, kind};
      if (has_solution) std::ranges::copy(solution, order.Cells() + i * solution.size());
    }
  }

 private:
  void Serve(Order& order, const Work& work) {
    const Variant* variant = order.variant != nullptr ? order.variant : contender_.variant;
    if (variant != nullptr) return built_ins_.Run(*variant, order.isa, work);
    if (!library_.ok()) library_ = Library::Open(contender_);
    const absl::Status status =
        library_.ok() ? library_->CheckTakes(order.geometry) : library_.status();
    order.refused = !status.ok();
    const std::string text = order.refused ? std::string{status.message()} : library_->Name();
    std::snprintf(order.text, sizeof order.text, "%s", text.c_str());
    if (!order.refused) library_->Run(work, order.Answers());
  }

  Contender contender_;
  BuiltIns built_ins_;
  absl::StatusOr<Library> library_;
};

absl::Status CannotLoad(const Contender& contender, const std::string& why) {
  return absl::InvalidArgumentError(
      absl::StrCat("cannot load the plugin ", contender.target, ": ", why));
}

absl::StatusOr<Order*> PlaceOrder(Host& host, const Contender& contender,
                                  absl::Span<const Case> cases, const Request& request) {
  const std::vector<Candidates> marks = MarksOfBatch(cases);
  const GridList puzzles = cases.empty() ? GridList(contender.geometry) : GridsOfBatch(cases);
  NINEFOLD_ASSIGN_OR_RETURN(std::byte * block, host.Reserve(Order::Bytes(puzzles, marks.size())));
  const Variant* variant = contender.launcher.empty() ? contender.variant : nullptr;
  auto* order = new (block)
      Order{puzzles.geometry(), variant, contender.isa, request, cases.size(), marks.size()};
  std::copy(marks.begin(), marks.end(), order->Marks().begin());
  for (std::size_t i = 0; i < cases.size(); ++i) order->Answers().CountOf(i) = kUnanswered;
  std::copy_n(GridSpan{puzzles}.data(), cases.size() * puzzles.geometry().cells(), order->Cells());
  return order;
}

Host HostFor(const Contender& contender) {
  if (contender.launcher.empty()) return Host(OrderServer(contender));
  std::string command =
      absl::StrCat("exec ", contender.launcher, " ", ThisProgram(), " bench --host");
  for (const std::string& word : ArgumentsOf(contender)) command += " " + ShellWord(word);
  return Host(command);
}

}  // namespace

Hosted::Hosted(const Contender& contender) : host_(HostFor(contender)) {}

void Hosted::Serve(const Contender& contender) { Host::ServeCalls(OrderServer(contender)); }

absl::StatusOr<std::string> Hosted::Start(const Contender& contender) {
  constexpr double kLongestLoad = 60;
  NINEFOLD_RETURN_IF_ERROR(host_.Start());
  if (contender.variant != nullptr) return "";
  NINEFOLD_ASSIGN_OR_RETURN(const Order* order, PlaceOrder(host_, contender, {}, {}));
  NINEFOLD_ASSIGN_OR_RETURN(const std::optional<Fault> fault, host_.Call(kLongestLoad));
  if (fault || order->refused) return CannotLoad(contender, fault ? fault->detail : order->text);
  return order->text;
}

absl::StatusOr<Attempt> Hosted::Solve(const Contender& contender, absl::Span<const Case> cases,
                                      const Request& request) {
  NINEFOLD_ASSIGN_OR_RETURN(Order * order, PlaceOrder(host_, contender, cases, request));
  // The child could write over the order, so its arrays are found beforehand.
  const absl::Span<Call> calls = order->Calls();
  const PluginAnswers answers = order->Answers();
  const absl::Span<Order::Said> replies = order->Replies();
  const GridSpan solutions(order->geometry, order->Cells(), order->count);
  const std::atomic_ref finished(order->tally.finished);
  std::size_t touched = 0;  // a plugin gets many puzzles at once, but its answers show its progress
  const auto progress = [&] {
    while (touched < cases.size() && std::atomic_ref(answers.CountOf(touched)) != kUnanswered) {
      ++touched;
    }
    return touched + finished;
  };
  Attempt attempt;
  NINEFOLD_ASSIGN_OR_RETURN(attempt.fault, host_.Call(request.timeout, progress));
  if (attempt.fault) {
    progress();
    // It may have been counting in the last answer that it touched.
    attempt.fault->answered =
        std::min(std::max<std::size_t>(touched, finished + 1), cases.size()) - 1;
    return attempt;
  }
  if (order->refused) return CannotLoad(contender, order->text);
  attempt.replies.reserve(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto [count, has_solution, kind] = replies[i];
    attempt.replies.push_back(
        {count, has_solution ? AnyGrid(solutions[i]) : AnyGrid(), has_solution, kind});
  }
  attempt.calls.assign(calls.begin(), calls.end());
  attempt.usage = order->tally.usage;
  attempt.peak_bytes = order->tally.peak_bytes;
  // A launcher reports only at the exit.
  if (!contender.launcher.empty()) NINEFOLD_RETURN_IF_ERROR(host_.Finish());
  return attempt;
}

}  // namespace ninefold
