// Finds the grids in a piece of text: a table's field, a JSON string, a prompt or a model's reply.
#ifndef NINEFOLD_ENGINE_IO_GRID_FINDER_H_
#define NINEFOLD_ENGINE_IO_GRID_FINDER_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/text/grid_scanner.h"

namespace ninefold {

class GridFinder {
 public:
  // It follows the notation and the full stops of a file's frame.
  explicit GridFinder(const Frame& file = {})
      : frame_{.full_stop = file.full_stop, .prose = true, .notation = file.notation} {}

  const Notation& notation() const { return frame_.notation; }

  // The grids, whole or damaged, in the order of the text. They last until the next call.
  Finds FindGrids(std::string_view text);

  // For a grid whose cells a format has split already.
  Finds Hold(Find find);

  // Whether each find must say where its cells stand.
  void set_keeps_places(bool keeps) { scanner_.set_keeps_places(keeps); }

 private:
  Finds ScanWith(std::string_view text, const Frame& frame);

  Frame frame_;
  char blank_ = '.';
  BlankSet last_blanks_ = 0;
  GridScanner scanner_;
  std::vector<Find> finds_ = std::vector<Find>(1);
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_GRID_FINDER_H_
