// Keeps users' text as text, wherever it is written.
#ifndef NINEFOLD_ENGINE_REPORT_ESCAPE_H_
#define NINEFOLD_ENGINE_REPORT_ESCAPE_H_

#include <cstddef>
#include <set>
#include <string>
#include <string_view>

namespace ninefold::report {

// Valid UTF-8 that XML can hold and that cannot drive a terminal. Newlines stay.
std::string Printable(std::string_view text);

// The same, with spaces for newlines.
std::string OneLine(std::string_view text);

// For HTML and XML: safe between tags and in a quoted attribute, but not in <script> or <style>.
std::string EscapeMarkup(std::string_view text);

std::string EscapeMarkdown(std::string_view text);

// Quoted if need be, and with a leading ' if a spreadsheet would run it as a formula.
std::string EscapeCsv(std::string_view text);

// `name` as one line, with "#2" or "#3" added if it is taken. Adds the result to `taken`.
std::string UniqueName(std::string_view name, std::set<std::string>& taken);

std::size_t CountCharacters(std::string_view utf8);

// At most `most` characters, with an ellipsis in place of the middle.
std::string Abridged(std::string_view utf8, std::size_t most);

}  // namespace ninefold::report

#endif  // NINEFOLD_ENGINE_REPORT_ESCAPE_H_
