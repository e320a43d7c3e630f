// Settles a text's Frame from its regularity. Each frame that could apply reads the text, and the
// one that explains all of it wins.
#ifndef NINEFOLD_ENGINE_IO_TEXT_FRAME_H_
#define NINEFOLD_ENGINE_IO_TEXT_FRAME_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/io/layout.h"

namespace ninefold {

struct FrameChoice {
  Frame frame;
  std::vector<Frame> rivals;  // each explains the text as well, with different puzzles
};

// `base` has what is already fixed. Unless the text is `whole`, more follows its last line feed.
FrameChoice SettleFrame(std::string_view text, std::uint64_t first_line, bool whole, Frame base);

// `base` with the way in which the text's grids are drawn, and with the first line if it needs one.
Frame CompleteFrame(std::string_view text, std::uint64_t first_line, Frame base);

// Whether the text's grids of 81 cells and dots all end a sentence, and so seem to have 82.
bool HasFullStops(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_FRAME_H_
