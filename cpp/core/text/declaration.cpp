#include "core/text/declaration.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/text/number.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

bool startsName(char character) {
  return character == '_' || (lowerCase(character) >= 'a' && lowerCase(character) <= 'z');
}

bool isTypeWord(std::string_view word) {
  constexpr std::string_view kWords =
      " array ArrayList Arrays asList auto const constexpr deque final int int32_t int64_t Integer"
      " let List list ll Long long new np numpy of short size_t static std tuple unsigned val var"
      " vector ";
  return kWords.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

/// The start of the first line with ASCII twins in place, at the same offsets.
std::string plainHead(std::string_view text) {
  constexpr std::size_t kLongestDeclaration = 200;
  text = text.substr(0, kLongestDeclaration);
  std::string head(takeLine(text));
  for (std::size_t offset = 0; offset < head.size(); ++offset) {
    const auto [code, size] = characterAt(head, offset);
    if (plain(code) == code || plain(code) >= 0x80) continue;
    head.replace(offset, size, size, ' ');
    head[offset + size - 1] = static_cast<char>(plain(code));
  }
  return head;
}

std::string_view takeName(std::string_view& code) {
  const auto isInName = [](char character) { return startsName(character) || isDigit(character); };
  const std::string_view name =
      code.substr(0, std::find_if_not(code.begin(), code.end(), isInName) - code.begin());
  code.remove_prefix(name.size());
  return name;
}

/// Removes a name with its type, up to its `=` or to the `{` of its value, and returns the name.
/// Empty, with nothing removed, if the code does not start so.
std::string_view takeTarget(std::string_view& code) {
  std::string_view name;
  bool isAnnotated = false;
  int depth = 0;
  for (std::string_view rest = code; !rest.empty() && depth >= 0;) {
    const char mark = rest.front();
    if (startsName(mark) && depth == 0) {
      const std::string_view word = takeName(rest);
      const std::string_view type = isAnnotated ? word : std::exchange(name, word);
      if (!type.empty() && !isTypeWord(type)) break;
      continue;
    }
    if (depth == 0 && !name.empty() && (mark == '=' || (mark == '{' && !isTypeWord(name)))) {
      code = rest.substr(mark == '=' ? 1 : 0);
      return name;
    }
    if (mark == '<' || mark == '[') {
      ++depth;
    } else if (mark == '>' || mark == ']') {
      --depth;
    } else if (mark == '=' || (depth == 0 && mark != ' ' && mark != ':')) {
      break;
    }
    const bool isScope = rest.starts_with("::");
    isAnnotated = isAnnotated || (mark == ':' && !isScope);
    rest.remove_prefix(isScope ? 2 : 1);
  }
  return {};
}

/// Removes what makes a list of the numbers in the next bracket, such as `new int[]` or
/// `np.array(`.
void takeConstructor(std::string_view& code) {
  std::string_view word;
  for (std::string_view rest = code; !rest.empty();) {
    if (startsName(rest.front())) {
      word = takeName(rest);
      if (!isTypeWord(word)) return;
      const std::size_t close = rest.find_first_not_of("0123456789", 1);
      if (rest.starts_with('[') && close < rest.size() && rest[close] == ']') {
        rest.remove_prefix(close + 1);
      }
    } else if (rest.starts_with('{') ||
               (rest.starts_with('(') && (word == "asList" || word == "of"))) {
      code = rest;
      return;
    } else if (!word.empty() && rest.starts_with("([")) {
      code = rest.substr(1);
      return;
    } else if (rest.starts_with("[]")) {
      rest.remove_prefix(2);
    } else if (rest.find_first_of(word.empty() ? " " : " .:<>(") == 0) {
      rest.remove_prefix(1);
    } else {
      return;
    }
  }
}

}  // namespace

Declaration declarationAt(std::string_view text) {
  if (text.empty() || !(startsName(text.front()) || text.starts_with("[]"))) return {};
  const std::string head = plainHead(text);
  std::string_view code = head;
  const std::string_view name = takeTarget(code);
  takeConstructor(code);
  Declaration declaration{head.size() - code.size()};
  if (!name.empty()) declaration.name = text.substr(name.data() - head.data(), name.size());
  for (std::string_view rest(head.data(), declaration.size); !rest.empty();) {
    declaration.statesLength = declaration.statesLength || isDigit(rest.front());
    if (takeName(rest).empty()) rest.remove_prefix(1);
  }
  // Before anything but a list, the number is an index, as in `a[0] = 5`.
  return declaration.statesLength && !code.starts_with('{') ? Declaration{} : declaration;
}

}  // namespace gamedp
