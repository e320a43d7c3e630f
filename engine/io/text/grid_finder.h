// Finds the grids in a piece of text: a table's field, a JSON string, a prompt or a model's reply.
#ifndef NINEFOLD_ENGINE_IO_TEXT_GRID_FINDER_H_
#define NINEFOLD_ENGINE_IO_TEXT_GRID_FINDER_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/text/grid_scanner.h"

namespace ninefold {

// What one field holds.
class Contents {
 public:
  // In the order of the text.
  absl::Span<const Find> finds() const { return {finds_.data(), size_}; }

  // Its grid with blanks, which it may repeat, or else its complete grid. Otherwise this is broken,
  // and says why.
  const Find& Puzzle();

  // Its last complete grid, or null.
  const Find* Solution() const;

  // The field as a label: that grid, or else its last.
  Label AsLabel() const;

  // Whether there is a grid, or most of one.
  bool SeemsMeant() const;

  // Whether there are words beside the grids.
  bool IsWordy() const;

 private:
  friend class GridFinder;

  std::string_view text_;
  std::vector<Find> finds_ = std::vector<Find>(1);
  std::size_t size_ = 0;
  Find fault_;
};

class GridFinder {
 public:
  // `full_stop` is as in Frame.
  explicit GridFinder(bool full_stop = false) : full_stop_(full_stop) {}

  // The result lasts until the next call.
  Contents& Read(std::string_view text);
  absl::Span<const Find> FindGrids(std::string_view text) { return Read(text).finds(); }

  // For a field that something else has read.
  Contents& Hold(const Find& find);

  // Has each find say where its cells stand.
  void KeepPlaces();

 private:
  void Scan(std::string_view text, const Frame& frame);

  bool full_stop_;
  bool keeps_places_ = false;
  char blank_ = '.';
  BlankSet last_blanks_ = 0;
  GridScanner scanner_;
  Contents contents_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TEXT_GRID_FINDER_H_
