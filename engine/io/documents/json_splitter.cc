#include "engine/io/documents/json_splitter.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

// Keys that are numbers, as a data frame's are, make an object a list.
bool IsSequence(const JsonNode& node) {
  if (!node.IsObject()) return node.IsList() && !IsChat(node);
  return node.items > 0 && std::ranges::all_of(node, IsNumber, &JsonNode::key);
}

const JsonNode* FirstPuzzle(const JsonNode& node) {
  if (node.puzzles == 0) return nullptr;
  return std::find_if(&node, &node + node.size,
                      [](auto& in) { return in.finds > 0 && in.puzzles > 0; });
}

class JsonSplitter {
 public:
  JsonSplitter(const JsonTree& tree, bool& partial) : tree_(tree), partial_(partial) {}

  // `record` has what the value inherits. The members of a `row` go to every record in it.
  void Split(const JsonNode& node, JsonRecord record, bool row) {
    record.value = &node;
    if (node.finds > 0 || node.grids == 0 || IsChat(node) || IsTuple(node)) {
      records.push_back(std::move(record));
    } else if (node.IsList() || IsSequence(node) || HasIdsForKeys(node)) {
      SplitList(node, record);
    } else {
      SplitObject(node, std::move(record), row);
    }
  }

  std::vector<JsonRecord> records;

 private:
  GridView GridOf(const JsonNode& node) const { return tree_.FindsOf(node)[0].grid; }

  // One puzzle and its labels.
  bool IsTuple(const JsonNode& node) const {
    if (!node.IsList() || node.puzzles != 1 || node.grids < 2) return false;
    const GridView puzzle = GridOf(*FirstPuzzle(node));
    return std::ranges::all_of(node, [&](const JsonNode& item) {
      return item.grids == 0 ||
             (item.finds > 0 && (node.grids == 2 || Related(GridOf(item), puzzle)));
    });
  }

  bool HasIdsForKeys(const JsonNode& object) const {
    constexpr int kMostGridsInARecord = 16;
    int objects = 0;
    const JsonNode* first = nullptr;
    bool differ = false;
    if (std::ranges::count_if(object, &JsonNode::grids) > kMostGridsInARecord) {
      return std::ranges::none_of(object, [](const JsonNode& member) {
        return member.asked_puzzle || (member.finds > 0 && MeansPuzzle(member.meaning));
      });
    }
    for (const JsonNode& member : object) {
      if (member.grids == 0) continue;
      if (member.finds > 0) return false;
      if (member.meaning != Meaning::kNone || member.asked_puzzle || member.asked_label) {
        return false;
      }
      objects += member.IsObject() ? 1 : 0;
      const JsonNode* const puzzle = member.IsObject() ? FirstPuzzle(member) : nullptr;
      if (puzzle == nullptr) continue;
      differ |= first != nullptr && (GridOf(*puzzle) != GridOf(*first) || member.grids > 1);
      if (first == nullptr) first = puzzle;
    }
    return objects > 2 || differ;
  }

  // A list of puzzles is a table, in which an item like the others but without one is malformed.
  void SplitList(const JsonNode& list, JsonRecord record) {
    if (const JsonNode* const puzzle = FirstPuzzle(list); puzzle != nullptr) {
      const bool item = puzzle->depth == list.depth + 1;
      record.usual_key = item ? "" : puzzle->key;
    }
    const JsonNode& like = *std::ranges::find_if(list, &JsonNode::grids);
    const bool nested = std::ranges::any_of(list, [](const JsonNode& item) {
      return item.finds == 0 && item.puzzles > 1 && (!item.IsObject() || !OwnPuzzle(item));
    });
    const bool table = !nested && (like.IsObject() || list.grids > 1 || like.raw[0] == '[');
    for (const JsonNode& item : list) {
      const bool member = !item.key.empty() && !IsNumber(item.key);
      const bool lost = table && !member && (item.raw[0] == like.raw[0] || item.raw == "null");
      if (item.grids == 0 && !lost) {
        partial_ = true;
        continue;
      }
      JsonRecord own = record;
      if (member) own.id = item.key;
      partial_ |= list.IsObject();
      Split(item, std::move(own), true);
    }
    partial_ |= list.items != static_cast<std::size_t>(std::ranges::distance(list));
  }

  void SplitObject(const JsonNode& object, JsonRecord record, bool row) {
    const JsonNode* const puzzle = OwnPuzzle(object);
    const bool lists = std::ranges::any_of(&object, &object + object.size, [](const JsonNode& in) {
      return in.grids > 0 && IsSequence(in);
    });
    const bool loose = std::ranges::any_of(object, &JsonNode::finds);
    if (puzzle != nullptr || !lists || (object.puzzles == 0 && loose)) {
      record.apart = puzzle != nullptr && lists;
      records.push_back(record);
      if (record.apart) SplitOtherLists(object, *puzzle, record);
      return;
    }

    // It only holds records. Rules that it states hold for all of them.
    partial_ = true;
    std::vector<const JsonNode*> taken;
    for (const JsonNode& member : object) {
      if (member.grids > 0 && member.meaning != Meaning::kRules) continue;
      if (member.meaning == Meaning::kRules || (row && !IsSequence(member))) {
        record.beside.emplace_back(member.key, &member);
        taken.push_back(&member);
      }
    }
    const bool asked =
        std::ranges::any_of(object, [](auto& member) { return member.asked_puzzle; });
    const auto leads = [&](const JsonNode& member) {
      return asked ? member.asked_puzzle && member.grids > 0
                   : member.puzzles > 0 && !member.asked_label;
    };
    const auto leaders = std::ranges::count_if(object, leads);
    for (const bool first : {true, false}) {
      for (const JsonNode& member : object) {
        if (member.grids == 0 || leads(member) != first || std::ranges::count(taken, &member) > 0) {
          continue;
        }
        if (asked && !first) continue;
        std::vector<const JsonNode*> columns;
        for (const JsonNode& other : object) {
          const bool fits = IsSequence(member) && IsSequence(other) &&
                            other.items == member.items && &other != &member && !leads(other) &&
                            std::ranges::count(taken, &other) == 0;
          const bool own = leaders == 1 || (other.grids > 0 && columns.empty());
          if (first && fits && own) columns.push_back(&other);
        }
        taken.insert(taken.end(), columns.begin(), columns.end());
        if (std::ranges::any_of(columns, &JsonNode::grids) ||
            (!columns.empty() && (*member.begin()).finds > 0)) {
          SplitColumns(member, columns, record);
        } else if (!first && leaders > 0 && MeansNoPuzzle(member.meaning)) {
          records.push_back({.value = &member, .orphan = true});
        } else {
          Split(member, record, row);
        }
      }
    }
  }

  void SplitOtherLists(const JsonNode& object, const JsonNode& puzzle, const JsonRecord& record) {
    for (const JsonNode& member : object) {
      if (member.grids == 0 || member.finds > 0) continue;
      if (!IsSequence(member)) {
        SplitOtherLists(member, puzzle, record);
      } else if (ListsOtherPuzzles(tree_, member, puzzle)) {
        Split(member, {.value = nullptr, .beside = record.beside}, true);
      }
    }
  }

  void SplitColumns(const JsonNode& puzzles, const std::vector<const JsonNode*>& columns,
                    const JsonRecord& record) {
    std::vector<JsonNode::Iterator> next(columns.size());
    std::ranges::transform(columns, next.begin(), &JsonNode::begin);
    for (const JsonNode& item : puzzles) {
      records.push_back(record);
      records.back().value = &item;
      for (std::size_t i = 0; i < columns.size(); ++i) {
        while (next[i] != columns[i]->end() && (*next[i]).number < item.number) ++next[i];
        if (next[i] == columns[i]->end() || (*next[i]).number != item.number) continue;
        records.back().beside.emplace_back(columns[i]->key, &*next[i]);
      }
    }
  }

  const JsonTree& tree_;
  bool& partial_;
};

}  // namespace

std::vector<JsonRecord> SplitJson(const JsonTree& tree, std::string_view usual_key, bool line,
                                  bool& partial) {
  JsonSplitter splitter(tree, partial);
  splitter.records.reserve(tree.root().puzzles);
  splitter.Split(tree.root(), {.value = nullptr, .usual_key = usual_key}, line);
  return std::move(splitter.records);
}

Part::Speaker SpeakerOf(const JsonNode& message) {
  for (const JsonNode& member : message) {
    if (member.key != "role" && member.key != "from") continue;
    const std::string_view who = member.text;
    if (who == "system" || who == "developer" || who == "tool") return Part::kSystem;
    if (who == "user" || who == "human") return Part::kUser;
    if (who == "assistant" || who == "gpt" || who == "model") return Part::kModel;
  }
  return Part::kNobody;
}

bool IsChat(const JsonNode& node) {
  // The user speaks early, so a long list of anything else is not gone through.
  constexpr std::uint32_t kLatest = 8;
  for (const JsonNode& item : node) {
    if (!node.IsList() || item.number > kLatest) break;
    if (SpeakerOf(item) == Part::kUser) return true;
  }
  return false;
}

bool ListsOtherPuzzles(const JsonTree& tree, const JsonNode& list, const JsonNode& puzzle) {
  if (puzzle.asked_puzzle || puzzle.finds == 0) return false;
  const Contents own = Contents::Of({}, tree.FindsOf(puzzle));
  return std::any_of(&list, &list + list.size, [&](const JsonNode& node) {
    if (node.finds == 0 || node.puzzles == 0) return false;
    const Contents other = Contents::Of({}, tree.FindsOf(node));
    return other.kind == Contents::kOpen && other.grid->grid != own.grid->grid &&
           !IsDraft(other.grid->grid, own.grid->grid);
  });
}

const JsonNode* OwnPuzzle(const JsonNode& object) {
  for (const JsonNode& member : object) {
    if (member.finds > 0 && (member.puzzles > 0 || member.asked_puzzle)) return &member;
    if (member.puzzles == 0 || IsSequence(member)) continue;
    if (const JsonNode* const inner = OwnPuzzle(member)) return inner;
  }
  return nullptr;
}

}  // namespace ninefold
