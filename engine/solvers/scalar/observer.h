// Watching a search step by step. `reference`, `bitmask` and `mrv` are templates over who watches:
// an Observer, or NoObserver, whose empty functions leave no trace in the machine code.
#ifndef NINEFOLD_ENGINE_SOLVERS_SCALAR_OBSERVER_H_
#define NINEFOLD_ENGINE_SOLVERS_SCALAR_OBSERVER_H_

namespace ninefold {

// Cells, units and sets of digits are numbered as in engine/core/geometry.h.
class Observer {
 public:
  virtual ~Observer() = default;

  // The cell to fill next, and the digits that will be tried there.
  virtual void Select(int cell, unsigned digits) = 0;
  // The same, for a cell that is the only place left for `digit` in `unit`.
  virtual void SelectOnlyPlace(int cell, int digit, int unit) = 0;

  // `digit` cannot go in `cell`, because `holder` has it.
  virtual void Reject(int cell, int digit, int holder) = 0;
  // `digit` can go nowhere in `unit`.
  virtual void RejectEverywhere(int digit, int unit) = 0;

  // Returns whether to search on from this placement; if not, it is undone at once. Declining the
  // branches already seen resumes a search, and declining all of them ends it.
  virtual bool Place(int cell, int digit) = 0;
  virtual void Undo(int cell, int digit) = 0;

  virtual void Solved() = 0;
};

struct NoObserver {
  static void Select(int /*cell*/, unsigned /*digits*/) {}
  static void SelectOnlyPlace(int /*cell*/, int /*digit*/, int /*unit*/) {}
  static void Reject(int /*cell*/, int /*digit*/, int /*holder*/) {}
  static void RejectEverywhere(int /*digit*/, int /*unit*/) {}
  static bool Place(int /*cell*/, int /*digit*/) { return true; }
  static void Undo(int /*cell*/, int /*digit*/) {}
  static void Solved() {}
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SCALAR_OBSERVER_H_
