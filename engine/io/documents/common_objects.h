// The fast path of JSON Lines. One program wrote all the lines, so a flat object that was read the
// long way becomes the pattern for the next:
//
//   line     {"id": 7, "level": "easy", "puzzle": "53..7...."}
//   pattern  {"id": N, "level": "S", "puzzle": "#########"}
//
// N is a plain number, S a plain string, and # a cell. Every other byte must be the same.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_COMMON_OBJECTS_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_COMMON_OBJECTS_H_

#include <string>
#include <string_view>
#include <vector>

#include "engine/io/text/find.h"
#include "engine/io/text/stencil.h"

namespace ninefold {

class CommonObjects {
 public:
  // `puzzle` is the value in `row` that holds `grid`, under the file's key for puzzles.
  void Learn(std::string_view row, std::string_view puzzle, const Grid& grid);

  // The puzzle of a row that fits the pattern, or null. It lasts until the next call.
  const Grid* Read(std::string_view row);

 private:
  struct Slot {
    enum Kind { kNumber, kString, kGrid, kPuzzle };

    std::string before;
    Kind kind;
    Stencil stencil = {};
  };

  std::vector<Slot> slots_;
  std::string end_;
  Find find_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_COMMON_OBJECTS_H_
