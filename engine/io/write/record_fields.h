// A record's fields, as the csv and jsonl formats carry them over.
#ifndef NINEFOLD_ENGINE_IO_WRITE_RECORD_FIELDS_H_
#define NINEFOLD_ENGINE_IO_WRITE_RECORD_FIELDS_H_

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/io/chunk.h"
#include "engine/io/documents/json_fields.h"
#include "engine/io/text/fields.h"

namespace ninefold {

struct CarriedField {
  enum Kind {
    kText,
    kGrid,  // a grid, or one cell of one
    kJson,  // a number, a literal, an array or an object
  };

  Kind kind;
  std::string_view text;
  std::string_view name = {};  // in JSON; a row's fields are named by their place
  std::string_view raw = {};   // the JSON that it came as
  bool puzzle = false;         // in JSON, it is the one that holds the puzzle
};

// A record with the grids that it now stands for.
struct RecordView {
  static RecordView Of(const Chunk& chunk, std::size_t i);

  // The puzzle as 81 or 729 characters.
  std::string PuzzleText(char blank) const;

  const Layout& layout;
  std::string_view row;
  bool malformed;
  const Grid& puzzle;
  const Candidates* marks;  // null unless it is pencil marks
  const Grid* label;
};

class FieldLister {
 public:
  using Take = absl::FunctionRef<void(const CarriedField&)>;

  // One at a time, as a row may have a million. A grid that is not text in the row is written with
  // `blank`. The texts last until the next call.
  void List(const RecordView& view, char blank, Take take);

 private:
  void ListRow(const RecordView& view, char blank, Take take);
  CarriedField Joined(Column column, char blank);
  void ListJson(const RecordView& view, char blank, Take take);
  std::string_view Keep(std::string text);

  Fields fields_;
  GridFinder finder_;
  JsonMembers members_;
  std::deque<std::string> kept_;
};

// The names of a layout's carried fields. Without a header, 81 one-cell fields are carried as one.
std::vector<std::string> CarriedNames(const Layout& layout);

// The column of a CSV that a JSON record's field goes into. The puzzle has one, whatever its key.
std::string_view CsvNameOf(const CarriedField& field, const Layout& layout);

// Sets the layout's names, and the puzzle's place among them, from the first records. AddJsonNames
// adds those of later ones.
void SettleJsonNames(const Chunk& chunk, Layout& layout);
void AddJsonNames(const Chunk& chunk, Layout& layout, std::size_t records = SIZE_MAX);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_RECORD_FIELDS_H_
