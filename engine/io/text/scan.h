// What the two scanners of grids have in common.
#ifndef NINEFOLD_ENGINE_IO_TEXT_SCAN_H_
#define NINEFOLD_ENGINE_IO_TEXT_SCAN_H_

#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold {

struct Scan {
  enum Step {
    kFound,    // see finds()
    kSkipped,  // a title or a comment
    kPassed,   // a gap
    kStopped,  // at the end, or where it takes more text to tell
  };

  struct Cursor {
    std::string_view rest;
    std::uint64_t line;
  };

  // Takes the next line, or the lines over which a list of cells in brackets is wrapped. Nothing at
  // the end. Sets `reached_end` if more text could change the result.
  static std::optional<std::string_view> TakeLogicalLine(Cursor& cursor, bool& reached_end);
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_SCAN_H_
