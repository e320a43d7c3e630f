#include "engine/pipeline/pipeline.h"

#include <atomic>
#include <chrono>
#include <new>
#include <thread>

#include "gmock/gmock.h"
#include "tests/pipeline/scratch.h"

namespace ninefold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Hook = std::function<absl::Status(const Chunk&)>;

// Copies each row: to the first output in Process, and to any other in Finish.
class CopyingWorker final : public Worker {
 public:
  CopyingWorker(Hook in_process, Hook in_finish)
      : in_process_(std::move(in_process)), in_finish_(std::move(in_finish)) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    if (in_process_) in_process_(chunk).IgnoreError();
    for (std::size_t i = 0; i < chunk.size(); ++i) printers[0].Row(i);
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (Printer& printer : printers.subspan(1)) {
      for (std::size_t i = 0; i < chunk.size(); ++i) printer.Row(i);
    }
    return in_finish_ ? in_finish_(chunk) : absl::OkStatus();
  }

 private:
  Hook in_process_;
  Hook in_finish_;
};

class PipelineTest : public ScratchTest {
 protected:
  static constexpr int kRows = 2000;

  PipelineTest() {
    job_.input.files = {Put("in", rows_)};
    job_.outputs = {{PathOf("a")}, {PathOf("b")}};
    job_.threads = 4;
    job_.longest_chunk = 20;
    job_.make_worker = [this] {
      ++workers_;
      return std::make_unique<CopyingWorker>(in_process_, in_finish_);
    };
  }

  const std::string rows_ = PuzzleLines(kRows);
  Job job_;
  Hook in_process_;
  Hook in_finish_;
  int workers_ = 0;
};

TEST_F(PipelineTest, KeepsTheOrderWhicheverChunkIsDoneFirst) {
  in_process_ = [](const Chunk& chunk) {
    std::this_thread::sleep_for(std::chrono::microseconds(Mix(chunk.first_index()) % 300));
    return absl::OkStatus();
  };
  std::uint64_t finished = 0;
  in_finish_ = [&](const Chunk& chunk) {
    EXPECT_EQ(chunk.first_index(), finished);
    EXPECT_EQ(chunk.record(0).line, finished + 1);
    finished += chunk.size();
    return absl::OkStatus();
  };
  for (const int threads : {1, 2, 7}) {
    job_.threads = threads;
    finished = workers_ = 0;
    const absl::StatusOr<Totals> totals = RunPipeline(
        job_,
        [&](const Chunk& /*chunk*/, const Totals& so_far) { EXPECT_EQ(so_far.records, finished); });
    ASSERT_TRUE(totals.ok()) << totals.status();
    EXPECT_EQ(totals->records, kRows);
    EXPECT_TRUE(Get("a") == rows_ && Get("b") == rows_) << threads;
    EXPECT_LE(workers_, 2 * threads);
  }
}

TEST_F(PipelineTest, WorksOnChunksAtTheSameTime) {
  std::atomic<int> begun = 0;
  std::atomic<bool> overtaken = false;
  in_process_ = [&](const Chunk& chunk) {
    ++begun;
    if (chunk.first_index() > 0) return absl::OkStatus();
    for (int i = 0; i < 20000 && begun < 2; ++i) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    overtaken = begun >= 2;
    return absl::OkStatus();
  };
  ASSERT_TRUE(RunPipeline(job_).ok());
  EXPECT_TRUE(overtaken);
}

TEST_F(PipelineTest, ReadsFilesOneAfterAnother) {
  const std::string more = PuzzleLines(33, 2);
  job_.input.files = {PathOf("in"), Put("empty", ""), Put("more", more), PathOf("in")};
  ASSERT_TRUE(RunPipeline(job_).ok());
  EXPECT_TRUE(Get("a") == rows_ + more + rows_);
}

TEST_F(PipelineTest, StopsAtAWorkersErrorAndReplacesNothing) {
  Put("a", "old");
  int failures = 0;
  in_finish_ = [&](const Chunk& chunk) {
    if (chunk.first_index() < kRows / 2) return absl::OkStatus();
    ++failures;
    return absl::AbortedError("enough");
  };
  EXPECT_EQ(RunPipeline(job_).status(), absl::AbortedError("enough"));
  EXPECT_EQ(failures, 1);
  EXPECT_EQ(Get("a"), "old");
  EXPECT_EQ(FileCount(), 2);
}

TEST_F(PipelineTest, FinishesWhatCameBeforeAnUnreadableFile) {
  job_.input.files.push_back(Put("prose", "There is no puzzle here.\n"));
  std::uint64_t written = 0;
  const auto listen = [&](const Chunk& chunk, const Totals& /*so_far*/) {
    written += chunk.size();
  };
  EXPECT_THAT(RunPipeline(job_, listen).status().ToString(), HasSubstr("prose"));
  EXPECT_EQ(written, kRows);
  EXPECT_EQ(FileCount(), 2);
}

TEST_F(PipelineTest, PassesOnALackOfMemoryAndReplacesNothing) {
  Put("a", "old");
  in_process_ = [](const Chunk& chunk) {
    if (chunk.first_index() >= kRows / 2) throw std::bad_alloc();
    return absl::OkStatus();
  };
  EXPECT_THROW(RunPipeline(job_).IgnoreError(), std::bad_alloc);
  EXPECT_EQ(Get("a"), "old");
  EXPECT_EQ(FileCount(), 2);
}

TEST_F(PipelineTest, ReplacesItsInputOnlyIfNoRecordIsLost) {
  const std::string commented = "# a comment\n" + rows_;
  job_.outputs[0].path = PathOf("in");
  job_.outputs[0].style.keeps_rows = true;
  for (const bool malformed : {true, false}) {
    for (const bool gave_up : {true, false}) {
      const std::string text = commented + (malformed ? rows_.substr(1, 81) : "");
      Put("in", text);
      Put("b", "old");
      job_.gave_up = [gave_up] { return gave_up; };
      const absl::StatusOr<Totals> totals = RunPipeline(job_);
      ASSERT_TRUE(totals.ok()) << totals.status();
      EXPECT_TRUE(Get("b") == rows_);
      EXPECT_TRUE(Get("in") == (malformed || gave_up ? text : rows_));
      if (!malformed && !gave_up) continue;
      EXPECT_THAT(totals->unwritten, ElementsAre(HasSubstr(malformed ? "malformed" : "gave up")));
    }
  }
}

}  // namespace
}  // namespace ninefold
