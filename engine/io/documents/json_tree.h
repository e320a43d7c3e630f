// A JSON value, parsed by simdjson, with the grids that its strings and arrays hold.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_TREE_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_TREE_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "engine/io/roles/record_builder.h"

namespace ninefold {

// The nodes of a tree stand in the order of the text, so a node's items or members follow it. Those
// of an array that is a grid are left out, and so are numbers in arrays unless fields are kept.
struct JsonNode {
  class Iterator {
   public:
    using value_type = JsonNode;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(const JsonNode* node = nullptr) : node_(node) {}
    const JsonNode& operator*() const { return *node_; }
    Iterator& operator++() { return *this = Iterator(node_ + node_->size); }
    Iterator operator++(int) { return std::exchange(*this, Iterator(node_ + node_->size)); }
    bool operator==(const Iterator&) const = default;

   private:
    const JsonNode* node_;
  };

  Iterator begin() const { return Iterator(this + 1); }
  Iterator end() const { return Iterator(this + size); }
  bool IsObject() const { return raw[0] == '{'; }
  bool IsList() const { return raw[0] == '[' && finds == 0; }

  std::string_view key;  // empty in an array
  std::string_view raw = {};
  std::string_view text = {};  // as in a Field
  std::uint32_t size = 1;      // the nodes in it, itself included
  std::uint32_t number = 0;    // among its parent's items, from 1
  std::uint32_t items = 0;
  std::uint32_t first_find = 0;
  std::uint32_t finds = 0;    // its own
  std::uint32_t grids = 0;    // the nodes in it that have finds
  std::uint32_t puzzles = 0;  // those that are neither complete nor named as something else
  std::uint8_t depth = 0;
  Meaning meaning = Meaning::kNone;
  bool asked_puzzle : 1 = false;  // it stands under the key that the option names
  bool asked_label : 1 = false;
  bool reply : 1 = false;
};

class JsonTree {
 public:
  struct Options {
    const Input* input = nullptr;
    RecordBuilder* builder = nullptr;  // only if fields are kept
    Frame frame = {};                  // the file's
    bool keeps_places = false;
  };

  JsonTree();
  explicit JsonTree(const Options& options);
  ~JsonTree();

  // Parses the value that `text` starts with. `end` is then where that ends, or where the fault is.
  // The error is DataLoss if the text is cut short.
  absl::Status Parse(std::string_view text, std::size_t& end);

  // The same for a line, on which at most a comma may follow.
  absl::Status ParseLine(std::string_view line);

  // Some items of a list, from the bracket or comma before them to that after, as a list.
  absl::Status ParseItems(std::string_view items);

  // These last until the next value is parsed.
  const JsonNode& root() const { return nodes_[0]; }
  Finds FindsOf(const JsonNode& node) const {
    return {finds_.data() + node.first_find, node.finds};
  }

  void set_keeps_places(bool keeps);

 private:
  class Parser;

  Buffer<JsonNode> nodes_;
  std::vector<Find> finds_;
  std::unique_ptr<Parser> parser_;
};

// Whether a line is one whole value.
bool IsJson(std::string_view line);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_TREE_H_
