// The shape of a grid's text: which bytes are its cells, and what all the others are.
//
//   text     | 5 3 . | . 7 . |      5,3,,,7,
//   stencil  | # # # | # # # |      ,,,,,       # is a given or the blank
//
// A file draws all its grids alike. So one that was read the long way becomes the stencil for the
// next, which is then checked 16 bytes at a time. Where a blank takes no room, as on the right, the
// stencil is the text without its givens, and is checked a byte at a time.
#ifndef NINEFOLD_ENGINE_IO_TEXT_STENCIL_H_
#define NINEFOLD_ENGINE_IO_TEXT_STENCIL_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/io/text/find.h"

namespace ninefold {

class Stencil {
 public:
  // `find` lies in `text`. False, and nothing is learnt, unless each of its cells is one character.
  bool Learn(std::string_view text, const Find& find);

  // The length of the grid of this shape that `text` starts with. If there is none, the result is
  // 0, and `find` is left with rubbish.
  std::size_t Read(std::string_view text, bool with_places, Find& find) const;

  std::size_t line_feeds() const { return line_feeds_; }

 private:
  bool Fits(std::string_view text) const;
  std::size_t ReadFixed(std::string_view text, bool with_places, Find& find) const;
  std::size_t ReadSqueezed(std::string_view text, Find& find) const;

  std::string bytes_;
  std::string cell_at_;  // for each byte: 0xFF if it is a cell; if squeezed, the cell before it
  std::array<std::uint16_t, kCells> offsets_;
  char blank_ = '\0';
  BlankSet blanks_ = 0;
  std::size_t line_feeds_ = 0;
  bool unbroken_ = false;  // the cells stand together
  bool squeezed_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_STENCIL_H_
