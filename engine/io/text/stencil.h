// The shape of a grid's text: which bytes are its cells, and what all the others are.
//
//   text     | 5 3 . | . 7 . |
//   stencil  | # # # | # # # |      # is a given or the blank
//
// A file draws all its grids alike. So one that was read the long way becomes the stencil for the
// next, which is then checked 16 bytes at a time.
#ifndef NINEFOLD_ENGINE_IO_TEXT_STENCIL_H_
#define NINEFOLD_ENGINE_IO_TEXT_STENCIL_H_

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/io/text/find.h"

namespace ninefold {

class Stencil {
 public:
  // `find` lies in `text`. Nothing is learnt unless each of its cells is one character.
  void Learn(std::string_view text, const Find& find);

  // Whether `text` starts with a grid of this shape.
  bool Fits(std::string_view text) const;

  // Of a text that fits.
  void Read(std::string_view text, bool with_places, Find& find) const;

  std::string_view text() const { return bytes_; }  // that it was learnt from
  std::size_t size() const { return bytes_.size(); }
  std::size_t line_feeds() const { return line_feeds_; }

 private:
  std::string bytes_;
  std::string is_cell_;  // 0xFF or 0 for each byte
  std::array<std::uint16_t, kCells> offsets_;
  char blank_ = '\0';
  BlankSet blanks_ = 0;
  std::size_t line_feeds_ = 0;
  bool unbroken_ = false;  // the cells stand together
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_STENCIL_H_
