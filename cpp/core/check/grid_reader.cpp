#include "core/check/grid_reader.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/table.h"
#include "core/text/scanner.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

bool consistsOf(std::string_view word, std::string_view characters) {
  return word.find_first_not_of(characters) == std::string_view::npos;
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), word) != choices.end();
}

/// Whether a word is a run of outcomes with no spaces between, given the entries before it.
bool isRunOfOutcomes(std::string_view word, const std::vector<Int>& before) {
  if (consistsOf(word, "wl") || consistsOf(word, "tf")) return true;
  // After 98 and 99, a column label or a Grundy value of 100 is a number.
  const bool amongNumbers = before.size() > 1 && before.back() > 1;
  return consistsOf(word, "01") && (word[0] == '0' || (word.size() > 2 && !amongNumbers));
}

/// Adds the entries that a word stands for, or says that it is no entry.
bool readWord(const Token& token, bool outcomes, std::vector<Int>& entries) {
  const std::string word = lowerCase(plain(token.text));
  if (outcomes && isRunOfOutcomes(word, entries)) {
    for (const char letter : word) {
      entries.push_back(letter == 'w' || letter == 't' || letter == '1' ? 1 : 0);
    }
  } else if (outcomes && isOneOf(word, {"true", "win"})) {
    entries.push_back(1);
  } else if (outcomes && isOneOf(word, {"false", "lose", "loss"})) {
    entries.push_back(0);
  } else if (token.number.kind == NumberKind::integer) {
    entries.push_back(token.number.value);
  } else if (consistsOf(word, "-._x?*=+") ||
             isOneOf(word, {"·", "none", "null", "nan", "inf", "-inf"})) {
    entries.push_back(kNoCell);
  } else {
    // Markdown's rules and fences, and row labels such as "3:", carry nothing.
    return consistsOf(word, ":-`") || word.ends_with(':');
  }
  return true;
}

}  // namespace

Grid readGrid(std::string bytes, bool outcomes) {
  Grid grid{.error = refuseSize(bytes)};
  if (grid.error) return grid;
  std::string text = decode(std::move(bytes));
  std::replace(text.begin(), text.end(), '|', ' ');
  const Scanner whole(text);
  Int room = kMaxGridEntries;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    std::vector<Int> entries;
    Scanner scanner(line);
    while (const Token token = scanner.next()) {
      if (readWord(token, outcomes, entries)) continue;
      if (!grid.lines.empty() || !entries.empty() || token.doubtful) {
        grid.error =
            whole.about(token, {token.doubtful ? "read.doubtfulCommas" : "grid.notAnEntry"});
        return grid;
      }
      if (startsWithTwoLetters(token.text) && token.text.find('\\') == std::string_view::npos) {
        if (grid.notices.empty())
          grid.notices.push_back(whole.about({trim(line)}, {"read.heading"}));
        break;
      }
      entries.push_back(kNoCell);  // The corner of a table with labels, such as "l\r".
    }
    room -= std::ssize(entries);
    if (room < 0) return {.error = Message{"grid.tooLarge", {{"most", kMaxGridEntries}}}};
    if (std::count(entries.begin(), entries.end(), kNoCell) < std::ssize(entries)) {
      grid.lines.push_back(std::move(entries));
    }
  }
  if (grid.lines.empty()) grid.error = Message{"grid.empty"};
  return grid;
}

}  // namespace gamedp
