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

  // How the time changed between two points of a line.
  struct Growth {
    Estimate estimate;
    bool beyond_noise;
  };

  Growth GrowthOf(const Point& then, const Point& now) const;
  const std::string& LabelOf(const Point& point) const { return runs_[point.run].settings.label; }
  static std::string Title(const Line& line);
  std::string Sentence(const Line& line) const;
  report::Section AnswerSection() const;
  report::Section TrendSection() const;
  report::Section RunsSection() const;

  std::vector<SavedRun> runs_;
  std::vector<Line> lines_;  // those of outside solvers come first
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_REPORT_HISTORY_H_
