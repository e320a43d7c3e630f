// What a command is asked to read.
#ifndef NINEFOLD_ENGINE_IO_INPUT_H_
#define NINEFOLD_ENGINE_IO_INPUT_H_

#include <string>
#include <vector>

namespace ninefold {

struct Input {
  // Each is a path, "-" for standard input, or a puzzle. None at all means standard input.
  std::vector<std::string> files = {};

  // A name, or a number from 1. Empty: detect it.
  std::string column = {};
  std::string label_column = {};

  // As ParseLayout takes it. Empty: detect it.
  std::string layout = {};

  // If not, a record of a table may have no label although its row has one, which is faster.
  bool wants_labels = true;

  // If not, they are refused.
  bool takes_pencil_marks = false;

  // Whether the writer of a pipe may be waiting for answers. If not, detection waits for its whole
  // sample, and so treats a slow pipe exactly as it does a file.
  bool interactive = false;

  // Whether a layout's names must have every key of a JSON Lines file, which takes a second pass.
  bool wants_every_name = false;
  std::vector<std::string> json_names = {};  // the reader's own: what that pass found
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_INPUT_H_
