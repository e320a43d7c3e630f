// Decides whether solvers got worse by more than a threshold. Only what was judged can pass.
#ifndef NINEFOLD_BENCH_GATE_H_
#define NINEFOLD_BENCH_GATE_H_

#include <array>
#include <set>
#include <string>
#include <vector>

#include "bench/results.h"

namespace ninefold::bench {

enum class Metric { kTime, kGuesses, kInstructions };
inline constexpr std::array<const char*, 3> kMetricNames = {"time", "guesses", "instructions"};

struct Gate {
  bool Judges(Metric metric) const { return metrics.contains(metric); }

  std::set<Metric> metrics = {Metric::kTime};
  double threshold = 0.1;      // the growth that is allowed
  std::string bystander = {};  // a solver that nobody chose, and that is therefore not judged
};

// From the best to the worst.
enum class Judgement { kPassed, kInconclusive, kFailed };

struct Change {
  Metric metric;
  std::string corpus;
  std::string checksum;
  std::string solver;
  Estimate growth;  // 1.2 for 20% more
  Judgement judgement = Judgement::kPassed;
};

// The growth of a count, which has no noise.
Estimate ExactGrowth(double before, double after);

class Comparison {
 public:
  // `old` names the solver that the others are held against. It is empty for a baseline.
  explicit Comparison(Gate gate, std::string old = "");

  // A change fails if it is above the threshold, and its whole 95% interval lies above no growth.
  // It passes if that interval lies below the threshold.
  void Judge(Change change);

  // Each of these reasons is a sentence without its full stop.
  void Fail(const std::string& reason);
  void LeaveOpen(const std::string& solver, const std::string& corpus, const std::string& reason);
  void Note(const std::string& sentence);

  Judgement judgement() const { return judgement_; }
  std::string Verdict() const;  // one sentence

  const std::string& old() const { return old_; }
  const std::vector<Change>& changes() const { return changes_; }
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void Worsen(Judgement judgement, const std::string& reason);

  Gate gate_;
  std::string old_;
  Judgement judgement_ = Judgement::kPassed;
  std::string reason_;
  std::vector<Change> changes_;
  std::vector<std::string> notes_;
};

// Judges the solvers of a run against its rival.
Comparison CompareWithOld(const Results& results, const Gate& gate);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_GATE_H_
