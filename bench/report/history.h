// How each solver's speed moved over several saved runs.
#ifndef NINEFOLD_BENCH_REPORT_HISTORY_H_
#define NINEFOLD_BENCH_REPORT_HISTORY_H_

#include <string>
#include <vector>

#include "bench/saved_run.h"
#include "engine/report/document.h"

namespace ninefold::bench {

class History {
 public:
  // Puts the runs in the order of their dates. Each has a label.
  explicit History(const std::vector<SavedRun>& runs);
  History(const History&) = delete;
  History& operator=(const History&) = delete;

  report::Document Report() const;
  report::Figure Plot() const;
  std::string Csv() const;

 private:
  struct Point {
    std::size_t run;
    const SavedRun::Entry* entry;
  };

  // One solver on one corpus, doing one job.
  using Line = std::vector<Point>;

  report::Section RunsSection() const;
  report::Row TrendRow(const Point& point, const Point* before) const;
  static std::string Title(const Line& line);
  std::string Sentence(const Line& line) const;

  std::vector<SavedRun> runs_;
  std::vector<Line> lines_;
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REPORT_HISTORY_H_
