// Goes through a JSON value with simdjson, and finds the grids that its strings and arrays hold.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_WALKER_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_WALKER_H_

#include <cstddef>
#include <memory>
#include <string_view>

#include "absl/status/status.h"
#include "engine/io/text/grid_finder.h"

namespace ninefold {

// `key` and `text` last until the next walk.
struct JsonValue {
  std::string_view key;        // empty in an array
  std::string_view raw;        // as it came
  std::string_view text = {};  // what a string means
  Contents* grids = nullptr;   // if it holds any, or nearly one

  bool IsString() const { return raw[0] == '"'; }
  bool IsContainer() const { return raw[0] == '[' || raw[0] == '{'; }
};

// An array or object is opened, its values are visited, and then it is visited itself. The numbers
// in an array are left out, and so may be the insides of an array that is a grid.
class JsonVisitor {
 public:
  virtual ~JsonVisitor() = default;
  virtual void Open(char /*bracket*/) {}
  virtual void Visit(const JsonValue& /*value*/) {}
};

class JsonWalker {
 public:
  // `full_stop` is as in Frame.
  explicit JsonWalker(bool full_stop = false);
  ~JsonWalker();

  // Walks the value that `text` starts with. `end` is then where that ends, or where the fault is.
  // The error is DataLoss if the text is cut short. NaN and Infinity are numbers, as in Python.
  absl::Status Walk(std::string_view text, JsonVisitor& visitor, std::size_t& end);

  // The same for a line, on which at most a comma may follow.
  absl::Status WalkLine(std::string_view line, JsonVisitor& visitor);

  void KeepPlaces();

 private:
  class State;
  std::unique_ptr<State> state_;
};

// Whether a line is one whole value.
bool IsJson(std::string_view line);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_WALKER_H_
