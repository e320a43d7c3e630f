#include "engine/scoring/replies.h"

#include <algorithm>
#include <initializer_list>
#include <nlohmann/json.hpp>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/core/grid.h"
#include "engine/scoring/cell_counter.h"

namespace ninefold {
namespace {

using ReplyJson = nlohmann::ordered_json;
using Names = std::initializer_list<std::string_view>;

// Discarded if it is not JSON. What lies deeper than any log needs is left out, as we recurse.
ReplyJson ParseReply(std::string_view text) {
  const auto shallow = [](int depth, ReplyJson::parse_event_t, ReplyJson&) { return depth < 32; };
  // Python writes these numbers, and half of a surrogate pair where a reply was cut. JSON has
  // neither.
  const std::string strict = absl::StrReplaceAll(
      {text.data(), text.size()},
      {{"NaN", "null"}, {"-Infinity", "null"}, {"Infinity", "null"}, {"\\ud", "\\u4"}});
  return ReplyJson::parse(strict, shallow, /*allow_exceptions=*/false);
}

// The first of those members that is there and is not null.
const ReplyJson* MemberNamed(const ReplyJson& value, Names names) {
  for (const std::string_view name : names) {
    const auto member = value.find(name);
    if (member != value.end() && !member->is_null()) return &*member;
  }
  return nullptr;
}

// ShareGPT's messages have "from" and "value".
const ReplyJson* RoleOf(const ReplyJson& value) {
  return value.contains("value") ? MemberNamed(value, {"role", "from"})
                                 : MemberNamed(value, {"role"});
}

bool IsChat(const ReplyJson& value) {
  return value.is_array() &&
         std::any_of(value.begin(), value.end(), [](auto& item) { return RoleOf(item); });
}

bool IsSaidBy(const ReplyJson& message, Speaker speaker) {
  const ReplyJson* const role = RoleOf(message);
  return role != nullptr && role->is_string() && IsRoleOf(role->get<std::string>(), speaker);
}

// Hugging Face stores each message as a string of JSON where their keys differ.
void DecodeMessages(ReplyJson& value) {
  if (!value.is_structured()) return;
  for (ReplyJson& item : value) {
    if (value.is_array() && item.is_string() && item.get_ref<std::string&>().starts_with('{')) {
      ReplyJson decoded = ParseReply(item.get_ref<std::string&>());
      if (MemberNamed(decoded, {"role", "from", "type"}) != nullptr) item = std::move(decoded);
    } else {
      DecodeMessages(item);
    }
  }
}

// Whether it could be a cell or a row, and so is too little to be a reply of its own.
bool IsPartOfGrid(const ReplyJson& item, const CellCounter& counter) {
  const std::size_t half = counter.cells() / 2;
  if (item.is_array()) {
    return item.size() < half && std::all_of(item.begin(), item.end(), [](const ReplyJson& cell) {
             return cell.is_primitive() && cell.dump().size() < 9;
           });
  }
  if (!item.is_string()) return item.is_primitive() && !(item.is_number() && item > 1e12);
  const auto& text = item.get_ref<const std::string&>();
  const auto is_letter = [&](char c) { return absl::ascii_isalpha(c) && !counter.CouldBeCell(c); };
  return text.size() < std::max<std::size_t>(half, 3 * counter.side() + 2) &&
         std::ranges::none_of(text, is_letter);
}

bool IsGridList(const ReplyJson& list, const CellCounter& counter) {
  const auto says_nothing = [](const ReplyJson& item) {
    return item.is_null() || (item.is_string() && item.get_ref<const std::string&>().empty());
  };
  return std::all_of(list.begin(), list.end(),
                     [&](const ReplyJson& item) { return IsPartOfGrid(item, counter); }) &&
         !std::all_of(list.begin(), list.end(), says_nothing);
}

// Numbers that mean a blank all become 0, and whole numbers lose their decimal point.
std::string GridListText(const ReplyJson& value) {
  if (value.is_null() || value == -1) return "0";
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number()) return absl::StrCat(value.get<double>() < 0 ? 99 : value.get<double>());
  if (!value.is_array()) return value.dump();
  std::string text = "[";
  for (const ReplyJson& item : value) {
    const bool is_row = item.is_array() || (item.is_string() && item.dump().size() >= 6);
    const bool is_digits = item.is_number_integer() && item > kLargestSide;
    absl::StrAppend(&text,
                    text.size() == 1      ? ""
                    : is_row || is_digits ? ",\n"
                                          : ",",
                    is_digits ? item.dump() : GridListText(item));
  }
  return text + "]";
}

std::string TextOfReply(const ReplyJson& value, Speaker speaker, const CellCounter& counter) {
  if (value.is_null()) return "";
  if (value.is_string()) return value.get<std::string>();
  if (value.is_primitive()) return value.dump();
  if (IsChat(value)) {
    const auto last = std::find_if(value.rbegin(), value.rend(),
                                   [&](auto& message) { return IsSaidBy(message, speaker); });
    return last == value.rend() ? "" : TextOfReply(*last, speaker, counter);
  }
  if (value.is_array() && IsGridList(value, counter)) return GridListText(value);

  const Names thinking = {"thinking", "reasoning", "reasoning_content", "thought"};
  const ReplyJson* const type = MemberNamed(value, {"type"});
  if ((type != nullptr && (*type == "thinking" || *type == "reasoning")) ||
      (value.contains("thought") && value["thought"] == true)) {
    return "";
  }
  const ReplyJson* const body =
      MemberNamed(value, {"answer", "messages", "message", "content", "parts", "text", "value"});
  if (RoleOf(value) != nullptr && (body == nullptr || !IsSaidBy(value, speaker))) return "";
  if (body != nullptr) return TextOfReply(*body, speaker, counter);
  std::string text;
  for (const auto& [name, item] : value.items()) {
    if (std::ranges::count(thinking, name) == 0) {
      absl::StrAppend(&text, TextOfReply(item, speaker, counter), "\n\n");
    }
  }
  return text;
}

// Other lists are a grid, a chat, or the parts of one message.
bool ListsReplies(const ReplyJson& value, const CellCounter& counter) {
  if (!value.is_array() || value.empty() || IsChat(value) || IsGridList(value, counter)) {
    return false;
  }
  return std::none_of(value.begin(), value.end(), [](auto& item) { return item.contains("type"); });
}

}  // namespace

bool IsRoleOf(std::string_view role, Speaker speaker) {
  const std::string name = absl::AsciiStrToLower({role.data(), role.size()});
  if (speaker == Speaker::kUser) return name == "user" || name == "human";
  return name == "assistant" || name == "model" || name == "gpt" || name == "ai";
}

Replies RepliesInJson(std::string_view json, Speaker speaker, const Notation& notation) {
  const CellCounter counter(notation);
  ReplyJson value = ParseReply(json);
  if (value.is_discarded() || value.is_number()) return {{std::string(json)}};
  DecodeMessages(value);
  const ReplyJson* const choices = MemberNamed(value, {"choices", "candidates"});
  const ReplyJson& said = choices != nullptr && ListsReplies(*choices, counter) ? *choices : value;
  if (!ListsReplies(said, counter)) return {{TextOfReply(said, speaker, counter)}};
  Replies replies = {{}, &said == &value || said.size() > 1};
  for (const ReplyJson& item : said) replies.texts.push_back(TextOfReply(item, speaker, counter));
  return replies;
}

std::optional<std::string> MessageInText(std::string_view text, Speaker speaker,
                                         const Notation& notation) {
  const CellCounter counter(notation);
  if (!text.starts_with('[') && !text.starts_with('{')) return std::nullopt;
  if (text.find("\"role") == text.npos && text.find("\"from") == text.npos) return std::nullopt;
  ReplyJson value = ParseReply(text);
  DecodeMessages(value);
  if (!IsChat(value) && RoleOf(value) == nullptr) return std::nullopt;
  return TextOfReply(value, speaker, counter);
}

}  // namespace ninefold
