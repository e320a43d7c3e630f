// The boundary between the vector kernels, which are compiled once for each instruction set, and
// the code that every CPU runs. Only plain data crosses it; simd/target.h says why.
#ifndef NINEFOLD_ENGINE_SOLVERS_KERNELS_H_
#define NINEFOLD_ENGINE_SOLVERS_KERNELS_H_

#include <cstddef>
#include <cstdint>

#include "engine/solvers/solver.h"

namespace ninefold {

enum class Isa;
class PoolKernel;

// What `sliced` spends on a guess in a hard puzzle, all its sides included.
inline constexpr int kPassesPerGuess = 5;

// How `sliced` stands once no puzzle is waiting for a lane.
struct Tail {
  int lanes;
  int busy_lanes;
  std::uint64_t passes;   // since the last puzzle got its lane
  std::uint64_t guesses;  // in the whole job
};

struct KernelJob {
  const std::uint8_t* puzzles;  // of the size that the kernel was built for
  Answer* answers;
  std::size_t size;
  Question question;
  // Guess in row order, so that the first solution met is the lexicographically first.
  bool in_order = false;

  // If set, these are the puzzles.
  const Candidates* marks = nullptr;

  // The rest is for `sliced` alone.

  // If set, the job is these `size` puzzles rather than the first `size`.
  const std::size_t* picks = nullptr;
  // If set, lists the puzzles given up. It has room for `size`, and may be `picks` itself.
  std::size_t* given_up = nullptr;
  // If set, is asked after each pass of the tail whether to give up on the puzzles that are left.
  bool (*should_drop_stragglers)(const KernelJob& job, const Tail& tail) = nullptr;

  // Always inlined, as simd/target.h requires.
  __attribute__((always_inline)) std::size_t PuzzleAt(std::size_t i) const {
    return picks != nullptr ? picks[i] : i;
  }
};

KernelJob JobOf(GridSpan puzzles, const Question& question, absl::Span<Answer> answers);
KernelJob JobOf(absl::Span<const Candidates> puzzles, const Question& question,
                absl::Span<Answer> answers);

struct KernelResult {
  std::uint64_t guesses = 0;
  std::size_t given_up = 0;
};

class Kernel {
 public:
  virtual ~Kernel();
  virtual KernelResult Run(const KernelJob& job) = 0;
};

// `sliced`. While it asks its interrupt, a job that wants no solutions can be split.
class LaneKernel : public Kernel {
 public:
  ~LaneKernel() override;

  // Whether it has been on its last puzzles for a while, and in more than one lane.
  virtual bool CanSplit() const = 0;
  // Moves half of the busy lanes to a new kernel, which the caller owns. That asks `interrupt`, and
  // counts from 0 in answers of its own.
  virtual LaneKernel* Split(Interrupt* interrupt) = 0;
  // After a split: an answer or null for each lane. In all the kernels of a job, the same index
  // means the same puzzle.
  virtual Answer* const* SplitAnswers() const = 0;
  // Runs the job that a split gave this kernel.
  virtual KernelResult Resume() = 0;
};

// The steps of the bit-sliced kernel, each on its own, for micro-benchmarks.
class KernelSteps {
 public:
  virtual ~KernelSteps();

  // Each array has a grid for each lane.
  virtual void Load(const Grid* puzzles) = 0;
  virtual void Store(Grid* solutions) = 0;
  virtual void Transpose(const Grid* in, Grid* out) = 0;  // to digit planes and back

  virtual void Pass() = 0;
  // Every lane pushes and guesses, or pops and rules its guess out.
  virtual void Branch(bool pop) = 0;
};

// What each build offers. The caller owns the objects.
struct KernelBuild {
  LaneKernel* (*new_sliced)(int box_rows, int box_columns);  // null if there is no such build
  Kernel* (*new_bands)();
  KernelSteps* (*new_steps)();
  PoolKernel* (*new_pool)();
  // Each array has 81 cells. Candidates that several solutions hold are taken out of `wanted`.
  // `promising` gets the wanted ones that exactly one solution holds, and now and then one that it
  // could not decide.
  void (*screen_additions)(const std::uint8_t* givens, std::uint16_t* wanted,
                           std::uint16_t* promising);
  int lanes;
};

const KernelBuild& KernelsFor(Isa isa);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_KERNELS_H_
