// A record's fields, as the csv and jsonl formats carry them over.
#ifndef NINEFOLD_ENGINE_IO_WRITE_RECORD_FIELDS_H_
#define NINEFOLD_ENGINE_IO_WRITE_RECORD_FIELDS_H_

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/chunk.h"
#include "engine/io/documents/json_scan.h"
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
};

// A record with the grids that it now stands for.
struct RecordView {
  const Table& table;
  const Record& record;
  const Grid& puzzle;
  const Grid* label;
};

class FieldLister {
 public:
  // A grid that is not text in the row is written with `blank`. Valid until the next call.
  const std::vector<CarriedField>& List(const RecordView& view, char blank);

 private:
  void ListRow(const RecordView& view, char blank);
  void ListJson(const RecordView& view, char blank);
  std::string_view Keep(std::string text);

  std::vector<CarriedField> carried_;
  Fields fields_;
  std::vector<JsonMember> members_;
  std::deque<std::string> kept_;
};

// The names of a table's carried fields. Without a header, 81 one-cell fields are carried as one.
std::vector<std::string> CarriedNames(const Table& table);

// Every name that the chunk's JSON records have, in order of appearance.
std::vector<std::string> JsonFieldNames(const Chunk& chunk);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_RECORD_FIELDS_H_
