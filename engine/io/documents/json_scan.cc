#include "engine/io/documents/json_scan.h"

#include <algorithm>
#include <utility>

#include "engine/io/input_limits.h"
#include "engine/io/text/text.h"
#include "nlohmann/json.hpp"

namespace ninefold {
namespace {

// nlohmann's parser checks the syntax, and reports every token but commas and colons, in order. It
// does not say where they are, so this follows along in the text.
class TokenFollower final : public nlohmann::json::json_sax_t {
 public:
  TokenFollower(std::string_view text, JsonVisitor& visitor) : text_(text), visitor_(visitor) {}

  bool null() override { return Word(); }
  bool boolean(bool /*value*/) override { return Word(); }
  bool number_integer(number_integer_t /*value*/) override { return Word(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return Word(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return Word(); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return Open(); }
  bool start_array(std::size_t /*size*/) override { return Open(); }
  bool end_object() override { return Close(); }
  bool end_array() override { return Close(); }

  bool string(string_t& value) override {
    visitor_.Scalar(Quoted(), value);
    return true;
  }
  bool key(string_t& name) override {
    Quoted();
    visitor_.Key(name);
    return true;
  }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // Its message starts with a position of its own, and may end with any amount of the input.
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t at = cause.find(" - "); at != kNowhere) cause.remove_prefix(at + 3);
    const char* kind = position > text_.size() ? "the JSON is cut short: " : "invalid JSON: ";
    status_ = absl::InvalidArgumentError(kind + std::string(cause.substr(0, 100)));
    at_ = std::min(position, text_.size());
    return false;
  }

  const absl::Status& status() const { return status_; }
  std::size_t at() const { return at_; }

 private:
  std::size_t Start() const {
    std::size_t start = at_ == 0 ? text_.size() - WithoutMark(text_).size() : at_;
    while (IsSpace(text_[start]) || text_[start] == ',' || text_[start] == ':') ++start;
    return start;
  }
  std::string_view Token(std::size_t start, std::size_t end) {
    at_ = end;
    return text_.substr(start, end - start);
  }
  std::string_view Bracket() { return Token(Start(), Start() + 1); }
  std::string_view Quoted() {
    const std::size_t start = Start();
    std::size_t end = start + 1;
    while (text_[end] != '"') end += text_[end] == '\\' ? 2 : 1;
    return Token(start, end + 1);
  }
  bool Word() {
    const std::size_t start = Start();
    std::size_t end = start + 1;
    while (end < text_.size() && (std::isalnum(static_cast<unsigned char>(text_[end])) != 0 ||
                                  text_[end] == '.' || text_[end] == '+' || text_[end] == '-')) {
      ++end;
    }
    const std::string_view token = Token(start, end);
    visitor_.Scalar(token, token);
    return true;
  }
  bool Open() {
    if (++depth_ > kDeepestNesting) {
      status_ = NestedTooDeep();
      return false;
    }
    visitor_.Open(Bracket());
    return true;
  }
  bool Close() {
    --depth_;
    visitor_.Close(Bracket());
    return true;
  }

  std::string_view text_;
  JsonVisitor& visitor_;
  std::size_t at_ = 0;
  int depth_ = 0;
  absl::Status status_;
};

class MemberLister final : public JsonVisitor {
 public:
  void Open(std::string_view bracket) override {
    if (++depth_ == 2 && !members.empty()) members.back().raw = bracket;
  }
  void Close(std::string_view bracket) override {
    if (depth_-- == 2 && !members.empty()) {
      members.back().raw = {members.back().raw.begin(), bracket.end()};
    }
  }
  void Key(std::string& name) override {
    if (depth_ == 1) members.push_back({name, {}, {}});
  }
  void Scalar(std::string_view token, std::string_view text) override {
    if (depth_ != 1 || members.empty()) return;
    members.back().raw = token;
    if (token[0] == '"') members.back().text = text;
  }

  std::vector<JsonMember> members;

 private:
  int depth_ = 0;
};

}  // namespace

absl::Status ScanJson(std::string_view text, JsonVisitor& visitor, std::size_t& end) {
  TokenFollower follower(text, visitor);
  nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &follower,
                            nlohmann::json::input_format_t::json, /*strict=*/false);
  end = follower.at();
  return follower.status();
}

bool IsJson(std::string_view text) {
  JsonVisitor nobody;
  std::size_t end = 0;
  return ScanJson(text, nobody, end).ok() && Trim(text.substr(end)).empty();
}

std::vector<JsonMember> JsonMembers(std::string_view text) {
  MemberLister lister;
  std::size_t end = 0;
  if (!Trim(text).starts_with('{') || !ScanJson(text, lister, end).ok()) return {};
  return std::move(lister.members);
}

void AppendJsonString(std::string_view text, Text& out) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), plain)) {
    out.Push('"');
    out.Append(text);
    out.Push('"');
  } else {
    out.Append(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
}

}  // namespace ninefold
