#include "core/check/grid_reader.h"

#include <algorithm>
#include <utility>

#include "core/table.h"
#include "core/text/scanner.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

bool consistsOf(std::string_view word, std::string_view characters) {
  return word.find_first_not_of(characters) == std::string_view::npos;
}

/// Adds the entries that a word stands for, or says that it is no entry.
bool readWord(const Token& token, bool outcomes, std::vector<Int>& entries) {
  const std::string word = lowerCase(plain(token.text));
  if (outcomes && (consistsOf(word, "wl") || consistsOf(word, "tf") ||
                   (word.size() > 2 && consistsOf(word, "01")))) {
    for (const char letter : word)
      entries.push_back(letter == 'w' || letter == 't' || letter == '1' ? 1 : 0);
  } else if (outcomes && (word == "true" || word == "win")) {
    entries.push_back(1);
  } else if (outcomes && (word == "false" || word == "lose" || word == "loss")) {
    entries.push_back(0);
  } else if (token.number.kind == NumberKind::integer) {
    entries.push_back(token.number.value);
  } else if (consistsOf(word, "-._x?*=+") || word == "·") {
    entries.push_back(kNoCell);
  } else {
    // Rules and row labels such as "3:" carry nothing.
    return consistsOf(word, "|-+") || word.ends_with(':') || word.ends_with('|');
  }
  return true;
}

}  // namespace

Grid readGrid(std::string bytes, bool outcomes) {
  Grid grid{.error = refuseSize(bytes)};
  if (grid.error) return grid;
  const std::string text = decode(std::move(bytes));
  const Scanner whole(text);
  for (const std::string_view line : splitLines(text)) {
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
    if (std::count(entries.begin(), entries.end(), kNoCell) < std::ssize(entries)) {
      grid.lines.push_back(std::move(entries));
    }
  }
  if (grid.lines.empty()) grid.error = Message{"grid.empty"};
  return grid;
}

}  // namespace gamedp
