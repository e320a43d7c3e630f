// Finds the puzzles in a JSON value, and their labels. Each array and object, as it closes, decides
// what the grids found in it are to each other.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FINDER_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FINDER_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/io/chunk.h"
#include "engine/io/documents/json_scan.h"
#include "engine/io/documents/json_shape.h"
#include "engine/io/input.h"

namespace ninefold {

struct JsonPuzzle {
  std::string_view value;
  std::string_view label = {};
  std::string_view holder = {};  // the object whose other members are this puzzle's fields
  bool malformed = false;
  bool complete = false;
  bool label_broken = false;
};

class JsonFinder final : public JsonVisitor {
 public:
  // `key` is where the file's other rows have their puzzle, if that is known.
  JsonFinder(const Input& input, std::string key) : input_(input), key_(std::move(key)) {}

  // In the order of the text.
  std::vector<JsonPuzzle>& found() { return found_; }
  void Clear();

  void Open(std::string_view bracket) override;
  void Close(std::string_view bracket) override;
  void Key(std::string& name) override { open_.back().key = name; }
  void Scalar(std::string_view token, std::string_view text) override;

 private:
  // An item of an array or a member of an object, and its share of found_.
  struct Part {
    std::string key;
    int number;  // from 1
    std::string_view value;
    std::size_t first;
    std::size_t count;
  };
  struct Container {
    std::string_view bracket;
    std::size_t first;
    std::string key = {};
    int size = 0;
    ArrayShape shape = {};
    std::vector<Part> parts = {};
  };
  using Puzzles = std::vector<JsonPuzzle>;

  void EndValue(std::string_view value, JsonShape shape, std::size_t first);
  Puzzles ResolveArray(const std::vector<Part>& items);
  Puzzles ResolveObject(std::vector<Part>& members, std::string_view object);
  const Part* ChosenMember(const std::vector<Part>& members) const;
  bool IsLabel(const Part& part) const;
  bool IsDirect(const Part& part) const;
  bool AllComplete(const Part& part) const;
  void Attach(const Part& labels, const Part& puzzles);

  const Input& input_;
  std::string key_;
  std::vector<Container> open_;
  Puzzles found_;
};

// The name under which a puzzle stands in its holder; empty if it has none.
std::string KeyOf(const JsonPuzzle& puzzle);

// What the JSON lacked, for a message.
std::string NoJsonPuzzle(const Input& input);

// `row` holds the puzzle, or is empty.
Record& AddJsonRecord(const JsonPuzzle& puzzle, std::string_view row, std::uint64_t line,
                      Chunk& chunk);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FINDER_H_
