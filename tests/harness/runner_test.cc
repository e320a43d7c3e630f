#include "engine/harness/runner.h"

#include <csignal>
#include <filesystem>
#include <fstream>

#include "engine/harness/blame.h"
#include "engine/process/cause.h"
#include "engine/process/host.h"
#include "gmock/gmock.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

using ::testing::HasSubstr;

// Forty puzzles with one solution, except that the one at kOdd is empty.
class OutsideSolverTest : public testing::Test {
 protected:
  static constexpr std::size_t kOdd = 23;

  OutsideSolverTest() { cases_[kOdd] = {.puzzle = {}, .truth = {2, /*or_more=*/true}}; }

  Attempt Check(const Contender& solver, std::size_t call_size = 0) {
    Runner runner;
    return SolveAndBlame(runner, solver, cases_, {.call_size = call_size, .timeout = timeout_})
        .value();
  }

  // A program that does `odd` on the empty grid, and otherwise prints the solution.
  static std::string Script(const std::string& odd) {
    return "while read -r p; do case $p in .*) " + odd + ";; esac; echo " +
           std::string(kClassicSolution) + "; done";
  }

  static Contender Program(const std::string& command) {
    return {Contender::Kind::kProgram, "script", Claim::kSolution, command};
  }

  void ExpectFault(const Contender& solver, Fault::Kind kind, const std::string& detail) {
    const std::optional<Fault> fault = Check(solver).fault;
    ASSERT_TRUE(fault) << solver.target;
    EXPECT_EQ(FaultName(fault->kind), FaultName(kind));
    EXPECT_EQ(fault->puzzle, kOdd);
    EXPECT_THAT(fault->detail, HasSubstr(detail));
  }

  std::vector<Case> cases_ = std::vector(40, Case{.puzzle = GridOf(kClassicPuzzle), .truth = {1}});
  double timeout_ = 60;
};

TEST_F(OutsideSolverTest, AProgramMayUsePipesOrFiles) {
  for (const char* files : {"", "<{in}", ">{out}; echo done", "<{in} >{out}.a; mv {out}.a {out}"}) {
    const Attempt attempt = Check(Program(Script(":") + files), 16);
    EXPECT_FALSE(attempt.fault) << files << ": " << attempt.fault->detail;
    EXPECT_EQ(attempt.replies.size(), 40);
    EXPECT_EQ(attempt.calls.size(), 3);
  }
}

TEST_F(OutsideSolverTest, EachFaultOfAProgramIsNamedWithItsPuzzle) {
  using Kind = Fault::Kind;
  ExpectFault(Program(Script("kill -SEGV $$")), Kind::kCrash, "signal 11");
  ExpectFault(Program(Script("echo oops >&2; exit 3")), Kind::kCrash, "status 3, saying \"oops\"");
  ExpectFault(Program(Script("echo no >&2; continue")), Kind::kTooFewLines,
              "0 lines for 1 puzzle, saying \"no\"");
  ExpectFault(Program(Script("echo hmm")), Kind::kTooManyLines, "2 lines for 1 puzzle");
  ExpectFault(Program(Script("yes")), Kind::kTooManyLines, "kept on printing");
  ExpectFault(Program(Script("echo none; continue")), Kind::kWrongAnswer, "got \"none\"");
  timeout_ = 0.5;
  ExpectFault(Program(Script("sleep 600")), Kind::kHang, "0.5 s");
}

TEST_F(OutsideSolverTest, ASanitizersWholeReportIsKept) {
  const Fault fault =
      Check(
          Program(Script(R"(printf 'ERROR\n #0 Solve\nSUMMARY: overflow\nABORTING' >&2; exit 1)")))
          .fault.value();
  EXPECT_THAT(fault.detail, HasSubstr("saying \"SUMMARY: overflow\""));
  EXPECT_THAT(fault.log, HasSubstr("ERROR\n #0 Solve\n"));
}

TEST(Cause, IsFoundWhereverALanguagePutsIt) {
  const std::pair<const char*, const char*> logs[] = {
      {"Traceback (most recent call last):\n  File \"a.py\"\n    raise_error()\nIndexError: 81",
       "IndexError: 81"},
      {"Exception in thread \"main\" java.lang.StackOverflowError\n\tat A.solve(A.java:9)",
       "Exception in thread \"main\" java.lang.StackOverflowError"},
      {"panic: index out of range\n\ngoroutine 1 [running]:\nmain.assertValid(0x1, "
       "0x2)\n\t/a.go:9\nexit status 2",
       "panic: index out of range"},
      {"thread 'main' panicked at a.rs:2:5:\nno digit\nnote: run with `RUST_BACKTRACE=1`",
       "thread 'main' panicked at a.rs:2:5: no digit"},
      {"/a.js:1\nf()\n^\n\nTypeError: no f\n    at a.js:1\n\nNode.js v20.1", "TypeError: no f"},
      {"terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\nAborted",
       "what():  at"},
      {"starting\nout of luck\n#0 Solve\n#1 main", "out of luck"}};
  for (const auto& [log, cause] : logs) EXPECT_EQ(CauseIn(log), cause);
}

TEST_F(OutsideSolverTest, TheCauseSurvivesAVeryLongBacktrace) {
  ExpectFault(Program(Script("{ echo Error: deep; yes ' at f' | head -9999; } >&2; exit 1")),
              Fault::Kind::kCrash, "saying \"Error: deep\"");
}

TEST_F(OutsideSolverTest, ACrashIsTracedThoughItsAnswersWereLost) {
  ExpectFault(Program(Script("exit 1") + " >{in}.held; cat {in}.held"), Fault::Kind::kCrash, "1");
}

TEST_F(OutsideSolverTest, NothingThatAProgramStartedOrWasGivenOutlivesIt) {
  const Attempt attempt = Check(
      Program("setsid sleep 600 & for i in $(seq 13); do echo $!; echo $$; echo {in}; done; echo"));
  ASSERT_EQ(attempt.lines.size(), 40);
  EXPECT_EQ(kill(std::stoi(attempt.lines[0]), 0), -1);
  EXPECT_EQ(kill(std::stoi(attempt.lines[1]), 0), -1);
  EXPECT_FALSE(std::filesystem::exists(std::filesystem::path(attempt.lines[2]).parent_path()));
}

TEST_F(OutsideSolverTest, APluginNamesItselfAndIsTimedBatchByBatch) {
  const Contender solver = {Contender::Kind::kPlugin, "", Claim::kUnique, EXAMPLE_PLUGIN};
  EXPECT_EQ(Hosted(solver).Start(solver).value(), "example");
  const Attempt attempt = Check(solver, 1);
  ASSERT_FALSE(attempt.fault) << attempt.fault->detail;
  EXPECT_EQ(attempt.replies[0].solution, GridOf(kClassicSolution));
  EXPECT_EQ(attempt.replies[kOdd].solutions, 2);
  EXPECT_GT(attempt.Guesses(), 0);
  EXPECT_THAT(attempt.calls,
              testing::AllOf(testing::SizeIs(40),
                             testing::Each(testing::Field(&Call::seconds, testing::Gt(0)))));
}

TEST(Host, KeepsStateUntilAFaultAndThenStartsAfresh) {
  Host host([calls = 0](std::byte* block) mutable {
    if (*block == std::byte{'k'}) raise(SIGKILL);
    if (*block == std::byte{'h'}) pause();
    *block = static_cast<std::byte>('0' + ++calls);
  });
  std::string seen;
  for (const char order : std::string_view("..k.h..")) {
    std::byte* block = host.Reserve(5000 * (seen.size() + 1)).value();
    *block = static_cast<std::byte>(order);
    const std::optional<Fault> fault = host.Call(order == 'h' ? 0.05 : 60).value();
    seen += fault ? FaultName(fault->kind)[0] : static_cast<char>(*block);
  }
  EXPECT_EQ(seen, "12c1h12");
}

}  // namespace
}  // namespace ninefold
