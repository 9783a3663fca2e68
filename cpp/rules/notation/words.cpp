#include "rules/notation/words.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/text/number.h"
#include "core/text/unicode.h"

namespace gamedp::rules {
namespace {

constexpr std::array<std::string_view, 9> kPairs{
    "..", "<=", ">=", "==", "!=", "&&", "||", "<<", ">>"};
constexpr std::string_view kSingles = "()[],+-*/%&|^~!<>?:=";

/// The ASCII twin of the character at `offset`, or 0 if it has none.
char asciiAt(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return 0;
  const char32_t code = plain(characterAt(text, offset).code);
  if (code == U'“' || code == U'”') return '"';
  if (code == U'‘' || code == U'’') return '\'';
  return code < 0x80 ? static_cast<char>(code) : '\0';
}

bool isNameCharacter(char character) {
  return isDigit(character) || character == '_' || (character >= 'a' && character <= 'z') ||
         (character >= 'A' && character <= 'Z');
}

/// The size of the literal such as `'+'` or `'\''` that the text starts with, or 0.
std::size_t characterSize(std::string_view text) {
  if (asciiAt(text, 0) != '\'') return 0;
  std::size_t end = characterAt(text, 0).size;
  if (asciiAt(text, end) == '\\' && text.find_first_of("\\'", end + 1) == end + 1 &&
      asciiAt(text, end + 2) == '\'') {
    ++end;
  }
  if (asciiAt(text, end) < ' ') return 0;
  end += characterAt(text, end).size;
  return asciiAt(text, end) == '\'' ? end + characterAt(text, end).size : 0;
}

/// With `nests`, the closing quote is sought past each `{...}`. 0 if there is none.
std::size_t enclosedSize(std::string_view text, bool nests) {
  constexpr std::size_t kDeepest = 40;
  // For each open level, its first byte.
  std::string open;
  for (std::size_t end = 0; end < text.size() && open.size() < kDeepest;) {
    const char next = asciiAt(text, end);
    const char first = text[end];
    const bool isInText = !open.empty() && open.back() != '{';
    const std::size_t literal = isInText ? 0 : characterSize(text.substr(end));
    end += literal > 0 ? literal : characterAt(text, end).size;
    if (isInText && first == '\\' && end < text.size()) end += characterAt(text, end).size;
    // Curly quotes may stand inside straight ones.
    if (isInText ? (open.back() == '"' ? first : next) == '"' : first == '}') {
      open.pop_back();
      if (open.empty()) return end;
    } else if (open.empty() || (isInText ? nests && first == '{' : next == '"')) {
      open += first;
    }
  }
  return 0;
}

bool opens(const Word& word) {
  return word.spelling == "(" || word.spelling == "[";
}

bool closes(const Word& word) {
  return word.spelling == ")" || word.spelling == "]";
}

std::size_t editDistance(std::string_view one, std::string_view another) {
  std::vector<std::size_t> row(another.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == another[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string_view> namesIn(std::string_view text) {
  std::vector<std::string_view> names;
  for (auto next = text.begin(); next != text.end();) {
    const auto first = std::find_if(next, text.end(), isNameCharacter);
    next = std::find_if_not(first, text.end(), isNameCharacter);
    if (first != next) names.emplace_back(first, next);
  }
  return names;
}

Words::Words(std::string_view text, std::string_view line, std::optional<Message>& error)
    : text_(text), error_(error) {
  split(line);
  const std::string_view last = words_.empty() ? line : words_.back().source;
  words_.push_back({.source = last.substr(last.size())});
  matchBrackets();
}

void Words::split(std::string_view line) {
  while (!line.empty() && !error_) {
    const char first = asciiAt(line, 0);
    if (first == '#') return;
    if (first == ' ') {
      line.remove_prefix(characterAt(line, 0).size);
      continue;
    }
    if (first == '"') {
      words_.push_back(quoted(line));
    } else if (first == '\'') {
      words_.push_back(character(line));
    } else {
      words_.push_back(isNameCharacter(first) ? nameOrNumber(line) : sign(line));
    }
    line.remove_prefix(words_.back().source.size());
  }
}

Word Words::quoted(std::string_view rest) {
  // These two lines fill nothing in, so a brace is only a brace there.
  const bool isLiteral = !words_.empty() && (words_.front().spelling == "example" ||
                                             words_.front().spelling == "label");
  std::size_t size = isLiteral ? 0 : nestedSize(rest);
  if (size == 0) size = enclosedSize(rest, false);
  const std::string_view source = size == 0 ? rest : rest.substr(0, size);
  for (std::size_t at = 0; at < source.size();) {
    const auto [code, length] = characterAt(source, at);
    // Text is printed on terminals, which obey control characters.
    if (code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x80 && length == 1)) {
      fail(source.substr(at, length), "rules.character");
    }
    at += length;
  }
  if (size == 0) fail(rest, "rules.openQuote");
  return {.kind = size == 0 ? Word::Kind::end : Word::Kind::quoted, .source = source};
}

Word Words::character(std::string_view rest) {
  const std::size_t size = characterSize(rest);
  if (size == 0) {
    fail(rest.substr(0, characterAt(rest, 0).size), "rules.oneCharacter");
    return {.source = rest};
  }
  std::size_t at = characterAt(rest, 0).size;
  if (rest[at] == '\\' && at + 1 + characterAt(rest, at + 1).size < size) ++at;
  return {
      .kind = Word::Kind::character, .source = rest.substr(0, size), .number = asciiAt(rest, at)};
}

Word Words::nameOrNumber(std::string_view rest) {
  const bool numeric = isDigit(asciiAt(rest, 0));
  Word word{.kind = numeric ? Word::Kind::number : Word::Kind::name};
  std::size_t end = 0;
  for (;; end += characterAt(rest, end).size) {
    const char next = asciiAt(rest, end);
    const bool point = numeric && next == '.' && isDigit(asciiAt(rest, end + 1));
    if (!point && !isNameCharacter(next)) break;
    word.spelling += next;
  }
  word.source = rest.substr(0, end);
  if (numeric) {
    const Number number = parseNumber(word.spelling);
    if (number.kind != NumberKind::integer) fail(word.source, "rules.badNumber");
    word.number = number.value;
  }
  return word;
}

Word Words::sign(std::string_view rest) {
  std::size_t size = characterAt(rest, 0).size;
  std::string spelling{asciiAt(rest, 0), asciiAt(rest, size)};
  if (std::find(kPairs.begin(), kPairs.end(), spelling) != kPairs.end()) {
    size += characterAt(rest, size).size;
  } else {
    spelling.pop_back();
    if (kSingles.find(spelling) == std::string_view::npos) {
      fail(rest.substr(0, size), "rules.character");
    }
  }
  return {Word::Kind::sign, spelling, rest.substr(0, size)};
}

void Words::matchBrackets() {
  std::vector<const Word*> open;
  for (const Word& word : words_) {
    if (opens(word)) open.push_back(&word);
    if (!closes(word)) continue;
    if (open.empty()) return fail(word.source, "rules.unopened");
    if ((open.back()->spelling == "(") != (word.spelling == ")")) break;
    open.pop_back();
  }
  if (!open.empty()) fail(open.back()->source, "rules.unclosed");
}

const Word& Words::take() {
  const Word& word = peek();
  if (!atEnd()) ++next_;
  return word;
}

bool Words::accept(std::string_view spelling) {
  if (!sees(spelling)) return false;
  take();
  return true;
}

void Words::expect(std::string_view spelling) {
  if (!accept(spelling)) failExpecting("rules.wanted.sign", spelling);
}

void Words::expectEnd() {
  if (!atEnd()) failExpecting("rules.wanted.end");
}

Int Words::literal() {
  const Int sign = accept("-") ? -1 : 1;
  if (peek().kind != Word::Kind::number && peek().kind != Word::Kind::character)
    failExpecting("rules.type.number");
  return sign * take().number;
}

void Words::skipToClauses() {
  for (int depth = 0; !atEnd(); take()) {
    const bool startsClause = sees("for") || sees("if") || seesBinding();
    if (depth == 0 && (startsClause || sees("as") || closes(peek()))) return;
    if (opens(peek())) ++depth;
    if (closes(peek())) --depth;
  }
}

std::string_view Words::since(std::size_t position) const {
  const std::string_view first = words_[position].source;
  if (next_ <= position) return first;
  const std::string_view last = words_[next_ - 1].source;
  return {first.data(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

void Words::fail(std::string_view source, const char* code,
                 std::initializer_list<Argument> arguments) {
  if (!error_) error_ = messageAt(text_, source, code, arguments);
}

void Words::failExpecting(const char* wanted, std::string_view sign) {
  // The habits of other languages get the spelling of this one.
  constexpr std::array<std::array<std::string_view, 2>, 5> kHabits{
      {{"=", "=="}, {"and", "&&"}, {"or", "||"}, {"mod", "%"}, {"to", ".."}}};
  for (const auto& [habit, ours] : kHabits) {
    if (sees(habit)) fail(peek().source, "rules.habit", {{"ours", ours}});
  }
  fail(peek().source, atEnd() ? "rules.endsEarly" : "rules.unexpected",
       {{"wanted", wanted}, {"sign", sign}});
}

std::size_t nestedSize(std::string_view text) {
  return enclosedSize(text, true);
}

std::string_view insideQuotes(const Word& word) {
  std::string_view inside = word.source.substr(characterAt(word.source, 0).size);
  inside.remove_suffix(inside.ends_with('"') ? 1 : std::string_view("”").size());
  return inside;
}

Message messageAt(std::string_view text, std::string_view source, const char* code,
                  std::initializer_list<Argument> arguments) {
  Message message{code, arguments, placeOf(text, source)};
  message.arguments.emplace_back("token", excerpt(source));
  return message;
}

std::string_view nearest(std::string_view word, const std::vector<std::string_view>& known) {
  constexpr std::size_t kLongest = 40;
  const std::string typed = lowerCase(word.substr(0, kLongest));
  std::string_view best;
  std::size_t least = std::max<std::size_t>(typed.size() / 2, 1) + 1;
  for (const std::string_view candidate : known) {
    const std::size_t distance = editDistance(typed, lowerCase(candidate.substr(0, kLongest)));
    if (distance >= least) continue;
    least = distance;
    best = candidate;
  }
  return best;
}

}  // namespace gamedp::rules
