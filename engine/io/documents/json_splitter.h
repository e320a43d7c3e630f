// Splits a JSON value into records. An object is one record if it has a puzzle of its own, and so
// is a chat, or a short list such as [7, PUZZLE, SOLUTION]. Other lists hold records, and lists of
// equal length in one object are the columns of a table.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SPLITTER_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SPLITTER_H_

#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "engine/io/documents/json_tree.h"

namespace ninefold {

// Values that make one record, or a few if they prove to hold several puzzles.
struct JsonRecord {
  const JsonNode* value;
  absl::InlinedVector<std::pair<std::string_view, const JsonNode*>, 2> beside = {};  // with names
  std::string_view id = {};         // its key, if that tells it from other records
  std::string_view usual_key = {};  // where the other records of its list have their puzzle
  bool apart = false;               // its lists of other puzzles are records of their own
  bool orphan = false;              // labels that go with no puzzles
  bool unlisted = false;            // its puzzle may be in a list
};

// `usual_key` is as in JsonRecord. A line of JSON Lines is a row, whose members are the fields of
// every record in it. `partial` is set if a member is in no record.
std::vector<JsonRecord> SplitJson(const JsonTree& tree, std::string_view usual_key, bool line,
                                  bool& partial);

// Who speaks in a message of a chat.
Part::Speaker SpeakerOf(const JsonNode& message);
bool IsChat(const JsonNode& node);

// Whether a list within the record of `puzzle` holds puzzles that have nothing to do with it.
bool ListsOtherPuzzles(const JsonTree& tree, const JsonNode& list, const JsonNode& puzzle);

// The node of an object's own puzzle, or null.
const JsonNode* OwnPuzzle(const JsonNode& object);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SPLITTER_H_
