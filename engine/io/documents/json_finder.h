// Finds the puzzles in a JSON value, and their labels. Each array and object, as it closes, decides
// what the grids found in it are to each other.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FINDER_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FINDER_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/chunk.h"
#include "engine/io/documents/json_walker.h"
#include "engine/io/input.h"

namespace ninefold {

// A grid, or a value that should have been one.
struct JsonGrid {
  static constexpr std::uint32_t kNone = ~0U;

  Label label;  // what it is as a label, with its key for a name
  std::string_view value;
  std::string_view key = {};
  std::string_view holder = {};      // the object whose other members are this puzzle's fields
  std::uint32_t odd = kNone;         // its find, if as a puzzle it is not just that grid
  std::uint32_t next_label = kNone;  // its first label, or the puzzle's next
  bool complete = false;
  bool wordy = false;
  bool named = false;        // it stands under the puzzles' key
  bool asked_label = false;  // it stands under --label-column
};

class JsonFinder final : public JsonVisitor {
 public:
  // The layout's keys are where the file's other rows have their puzzle and labels, if known.
  JsonFinder(const Input& input, const Layout& layout) : input_(input), layout_(layout) {}

  void Clear();
  void Open(char bracket) override;
  void Visit(const JsonValue& value) override;

  // The puzzles, in the order of the text.
  std::size_t size() const { return found_.size(); }
  const JsonGrid& operator[](std::size_t i) const { return grids_[found_[i]]; }
  bool IsBroken(const JsonGrid& puzzle) const;
  void AddTo(Chunk& chunk, const JsonGrid& puzzle, std::string_view row, std::uint64_t line) const;

  // Adds the keys of the labels, and of puzzles that were passed over, that the layout lacks.
  void NoteKeys(Layout& layout) const;

  // Fails if --column or --label-column has named no key so far.
  absl::Status CheckFlags() const;

 private:
  // An item of an array or a member of an object, and its share of found_.
  struct Part {
    std::string_view key;
    std::string_view raw;
    std::string_view text;
    std::string_view suspect;  // a value in it that may be a puzzle which could not be read
    std::size_t first;
    std::size_t count;
    enum Speaker { kNobody, kSystem, kUser, kModel } speaker;
  };
  struct Container {
    char bracket;
    std::size_t first_part;
    std::size_t first_found;
    int size;
  };
  using Parts = absl::Span<const Part>;

  void Close(const JsonValue& value, Part& part);
  void AddGrid(const JsonValue& value, Contents* contents);
  std::uint32_t AddBroken(const Part& part);
  void FollowFlags(const JsonValue& value, int number, Part& part);

  // These leave their puzzles in kept_.
  void ResolveList(Parts items);
  void ResolveTuple(Parts items);
  void ResolveChat(Parts messages);
  void ResolveObject(Parts members, const Part& object);

  bool IsTuple(Parts items) const;
  bool IsListOfRecords(Parts members) const;
  void ChoosePuzzles(Parts members, const Part& object);
  void DropRepeats();
  bool IsLabel(const Part& part) const;
  bool IsDirect(const Part& part) const;
  void Keep(const Part& part);
  void Attach(std::uint32_t label, std::uint32_t puzzle);
  JsonGrid& First(const Part& part) { return grids_[found_[part.first]]; }
  const JsonGrid& First(const Part& part) const { return grids_[found_[part.first]]; }
  std::size_t Count(const Part& part, bool JsonGrid::*flag) const;

  const Input& input_;
  const Layout& layout_;
  bool saw_column_ = false;
  bool saw_label_column_ = false;

  Buffer<JsonGrid> grids_;
  std::vector<Find> odd_;
  std::vector<std::uint32_t> found_;
  std::vector<Container> open_;
  Buffer<Part> parts_;  // of the open containers
  std::vector<std::string_view> passed_over_;

  std::vector<std::uint32_t> kept_;
  std::vector<const Part*> puzzles_;
  std::vector<const Part*> labels_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FINDER_H_
