// What a command is asked to read.
#ifndef NINEFOLD_ENGINE_IO_INPUT_H_
#define NINEFOLD_ENGINE_IO_INPUT_H_

#include <string>
#include <vector>

#include "engine/io/notation.h"

namespace ninefold {

struct Input {
  // Each is a path, "-" for standard input, or a puzzle. None at all means standard input.
  std::vector<std::string> files = {};

  // A name, or a number from 1. Empty: detect it.
  std::string column = {};
  std::string label_column = {};

  // A file whose records are the labels of this input's, in order.
  std::string label_file = {};

  // Fields that each record must have, and that are carried along unread, as `score` needs.
  std::vector<std::string> replies = {};

  // As ParseLayout takes it. Empty: detect it.
  std::string layout = {};
  SizeOptions size = {};

  // What records keep beside their puzzles. Each takes time.
  bool wants_labels = true;
  bool wants_rows = false;    // enough to write a record as it came
  bool wants_fields = false;  // and with them the labels
  bool wants_places = false;  // the fields, and where their grids stand

  // If not, they are refused.
  bool takes_pencil_marks = false;
  // If not empty, grids other than 9x9 are refused in the name of this command.
  std::string classic_command = {};

  // Whether the writer of a pipe may be waiting for answers. If not, detection waits for its whole
  // sample, and so treats a slow pipe exactly as it does a file.
  bool interactive = false;
  bool reads_in_parallel = false;  // as for OpenSource

  // Whether a layout's names must have the columns that start late too, which takes a first pass.
  bool wants_every_name = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_INPUT_H_
