// What a command is asked to read.
#ifndef NINEFOLD_ENGINE_IO_INPUT_H_
#define NINEFOLD_ENGINE_IO_INPUT_H_

#include <string>
#include <vector>

namespace ninefold {

struct Input {
  // Each is a path, "-" for standard input, or a puzzle. None at all means standard input.
  std::vector<std::string> files = {};

  // A name, or a number from 1. Empty: recognise it.
  std::string column = {};
  std::string label_column = {};

  // If not, a record of a table may have no label although its row has one, which is faster.
  bool wants_labels = true;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_INPUT_H_
