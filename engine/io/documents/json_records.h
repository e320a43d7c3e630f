// Turns the records of a JSON value into parts, and adds them to a chunk.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_RECORDS_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_RECORDS_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/io/documents/json_splitter.h"

namespace ninefold {

class JsonRecords {
 public:
  // The keys of labels, and of puzzles that are set aside, are added to `notes` if there is one.
  JsonRecords(const Input& input, RecordBuilder& builder, Layout* notes);

  JsonTree& tree() { return tree_; }

  // Adds the records of the value that tree() has parsed. `row` is its line in JSON Lines, and
  // empty in a document. `line_of` gives the line of a place in the text.
  void Add(std::string_view row, absl::FunctionRef<std::uint64_t(const char*)> line_of);

  // Of the last record.
  absl::Span<const Part> parts() const { return parts_; }
  const Roles& roles() const { return roles_; }

  bool saw_grid() const { return saw_grid_; }

  // Fails if an option has named no key so far.
  absl::Status CheckOptions() const;

 private:
  // What a part takes from the values that it is in.
  struct Surroundings {
    int depth;
    Part::Speaker speaker = Part::kNobody;
    bool listed = false;
    bool asked = false;  // as a label
  };

  void AddRecord(const JsonRecord& record, std::string_view row, std::uint64_t line);
  void Gather(const JsonNode& node, std::string_view name, Surroundings around);
  void HideGrids();
  std::string Fault(const JsonRecord& record, const Part& puzzle);
  void Note();

  const Input& input_;
  RecordBuilder& builder_;
  const Layout& layout_;
  Layout* notes_;
  JsonTree tree_;
  std::string_view usual_key_;
  const JsonNode* apart_from_ = nullptr;  // the puzzle whose lists of others are left out
  bool lists_ = true;                     // whether a list keeps its grids from being the puzzle
  bool saw_grid_ = false;
  std::vector<Part> parts_;
  Roles roles_;
  std::vector<std::string_view> unseen_;  // the keys that options name, and no record has had
};

// Makes a layout one of JSON, whose columns are still to be found.
void BeginJson(Layout::Kind kind, std::string_view sample, Layout& layout);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_RECORDS_H_
