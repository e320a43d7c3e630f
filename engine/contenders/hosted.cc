#include "engine/contenders/hosted.h"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/contenders/built_in.h"
#include "engine/contenders/library.h"
#include "engine/core/errors.h"

namespace ninefold {
namespace {

// The start of the shared block. Its arrays follow, in the order of their accessors.
struct Order {
  static std::size_t Bytes(std::size_t count, std::size_t with_marks) {
    return sizeof(Order) + with_marks * sizeof(Candidates) +
           count * (sizeof(Call) + sizeof(NinefoldAnswer) + sizeof(Reply) + sizeof(Grid));
  }

  absl::Span<Call> Calls() {
    return {reinterpret_cast<Call*>(this + 1), Work::CallsFor(count, request)};
  }
  absl::Span<NinefoldAnswer> Answers() {
    return {reinterpret_cast<NinefoldAnswer*>(Calls().end()), count};
  }
  absl::Span<Reply> Replies() { return {reinterpret_cast<Reply*>(Answers().end()), count}; }
  absl::Span<Candidates> Marks() {
    return {reinterpret_cast<Candidates*>(Replies().end()), with_marks};
  }
  absl::Span<Grid> Puzzles() { return {reinterpret_cast<Grid*>(Marks().end()), count}; }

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
    const std::vector<Grid> puzzles(order.Puzzles().begin(), order.Puzzles().end());
    const std::vector<Candidates> marks(order.Marks().begin(), order.Marks().end());
    const Work work = {puzzles, marks, order.request, order.Replies(), order.Calls(), order.tally};
    const Variant* variant = order.variant != nullptr ? order.variant : contender_.variant;
    if (variant != nullptr) return built_ins_.Run(*variant, order.isa, work);
    if (!library_.ok()) library_ = Library::Open(contender_);
    order.refused = !library_.ok();
    const std::string text =
        order.refused ? absl::StrCat(library_.status().message()) : library_->Name();
    std::snprintf(order.text, sizeof order.text, "%s", text.c_str());
    if (!order.refused) library_->Run(work, order.Answers());
  }

 private:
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
  NINEFOLD_ASSIGN_OR_RETURN(std::byte * block,
                            host.Reserve(Order::Bytes(cases.size(), marks.size())));
  const Variant* variant = contender.launcher.empty() ? contender.variant : nullptr;
  auto* order = new (block) Order{variant, contender.isa, request, cases.size(), marks.size()};
  std::copy(marks.begin(), marks.end(), order->Marks().begin());
  for (NinefoldAnswer& answer : order->Answers()) answer.solutions = kUnanswered;
  std::transform(cases.begin(), cases.end(), order->Puzzles().begin(),
                 [](const Case& item) { return item.puzzle; });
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
  const absl::Span<NinefoldAnswer> answers = order->Answers();
  const absl::Span<Reply> replies = order->Replies();
  const std::atomic_ref finished(order->tally.finished);
  std::size_t touched = 0;  // a plugin gets many puzzles at once, but its answers show its progress
  const auto progress = [&] {
    while (touched < answers.size() && std::atomic_ref(answers[touched].solutions) != kUnanswered) {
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
  attempt.replies.assign(replies.begin(), replies.end());
  attempt.calls.assign(calls.begin(), calls.end());
  attempt.usage = order->tally.usage;
  attempt.peak_bytes = order->tally.peak_bytes;
  // A launcher reports only at the exit.
  if (!contender.launcher.empty()) NINEFOLD_RETURN_IF_ERROR(host_.Finish());
  return attempt;
}

}  // namespace ninefold
