#include "core/text/unicode.h"

#include <algorithm>

namespace gamedp {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

char32_t byteAt(std::string_view text, std::size_t offset) {
  return static_cast<unsigned char>(text[offset]);
}

bool isContinuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

bool isSurrogate(char32_t code) {
  return code >= 0xD800 && code <= 0xDFFF;
}

std::size_t encodedSize(char32_t code) {
  return 1 + (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
}

void append(std::string& text, char32_t code) {
  const std::size_t size = encodedSize(code);
  const char32_t lead = size == 1 ? 0 : (0xF00 >> size) & 0xFF;
  text += static_cast<char>(lead | (code >> (6 * (size - 1))));
  for (std::size_t left = size - 1; left > 0; --left) {
    text += static_cast<char>(0x80 | ((code >> (6 * (left - 1))) & 0x3F));
  }
}

bool isLetter(char32_t code) {
  const auto within = [code](char32_t low, char32_t high) { return low <= code && code <= high; };
  return within('a', 'z') || within('A', 'Z') || within(0xC0, 0x1FFF) || within(0x3040, 0xD7A3);
}

int countCharacters(std::string_view text) {
  return static_cast<int>(text.size() - std::count_if(text.begin(), text.end(), isContinuation));
}

}  // namespace

std::string normalise(std::string text) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  std::size_t kept = std::min(text.size(), text.find('\r'));
  for (std::size_t offset = kept; offset < text.size(); ++offset) {
    const bool isReturn = text[offset] == '\r';
    if (!isReturn || text[offset + 1] != '\n') text[kept++] = isReturn ? '\n' : text[offset];
  }
  text.resize(kept);
  const std::size_t last = text.find_last_not_of(" \t\n");
  if (last != std::string::npos && text[last] == '\x1A') text.resize(last);
  return text;
}

bool isGarbled(std::string_view text) {
  return text.find('\0') != std::string_view::npos || text.find("\uFFFD") != std::string_view::npos;
}

Character characterAt(std::string_view text, std::size_t offset) {
  const char32_t lead = byteAt(text, offset);
  const Character single{lead < 0x80 ? lead : kReplacement, 1};
  if (lead < 0xC2 || lead > 0xF4) return single;
  const std::size_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (offset + size > text.size()) return single;
  char32_t code = lead & (0x7F >> size);
  for (std::size_t next = offset + 1; next < offset + size; ++next) {
    if (!isContinuation(text[next])) return single;
    code = (code << 6) | (byteAt(text, next) & 0x3F);
  }
  const bool valid = encodedSize(code) == size && !isSurrogate(code) && code <= 0x10FFFF;
  return valid ? Character{code, size} : single;
}

char32_t plain(char32_t code) {
  constexpr std::u32string_view kSpaces = U"\t\v\f\u00A0\u202F\u205F\u2060\u3000\uFEFF";
  constexpr std::u32string_view kMinuses = U"\u2010\u2011\u2012\u2013\u2212\uFE63";
  if (code >= ' ' && code < 0x80) return code;
  if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!';
  if (code >= 0x2000 && code <= 0x200F) return ' ';
  if (kSpaces.find(code) != std::u32string_view::npos) return ' ';
  return kMinuses.find(code) != std::u32string_view::npos ? U'-' : code;
}

std::string plain(std::string_view text) {
  const auto isPlain = [](unsigned char byte) { return byte >= ' ' && byte < 0x80; };
  if (std::all_of(text.begin(), text.end(), isPlain)) return std::string(text);
  std::string result;
  for (std::size_t offset = 0; offset < text.size();) {
    const auto [code, size] = characterAt(text, offset);
    append(result, plain(code));
    offset += size;
  }
  return result;
}

void appendVisible(std::string& text, Int code) {
  const bool isVisible = Range{' ', '~'}.contains(code) || Range{0xA0, 0xD7FF}.contains(code) ||
                         Range{0xE000, 0x10FFFF}.contains(code);
  if (!isVisible) code = 0xFFFD;
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(tail == 0 ? code : 0xFF80 >> tail | code >> 6 * tail);
  for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | (code >> shift & 0x3F));
  }
}

bool startsWithTwoLetters(std::string_view word) {
  if (word.empty()) return false;
  const Character first = characterAt(word, 0);
  return first.size < word.size() && isLetter(plain(first.code)) &&
         isLetter(plain(characterAt(word, first.size).code));
}

std::string lowerCase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) letter = lowerCase(letter);
  return result;
}

bool isOutputHeading(std::string_view line) {
  const std::string lower = lowerCase(line.substr(0, 40));
  return lower.find("output") != std::string::npos || lower.find("输出") != std::string::npos;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\n")));
  return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

Place placeOf(std::string_view text, std::string_view token) {
  const std::string_view before = text.substr(0, token.data() - text.data());
  return {.line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
          .column = 1 + countCharacters(before.substr(before.rfind('\n') + 1)),
          .length = countCharacters(token)};
}

std::string excerpt(std::string_view text, std::size_t characters) {
  constexpr char32_t kControlPictures = 0x2400;
  std::string result;
  std::size_t offset = 0;
  for (; offset < text.size() && characters > 0; --characters) {
    auto [code, size] = characterAt(text, offset);
    offset += size;
    if (code == '\t') code = ' ';
    if (code < ' ') code += kControlPictures;
    append(result, code >= 0x7F && code < 0xA0 ? kReplacement : code);
  }
  return offset < text.size() ? result + "…" : result;
}

}  // namespace gamedp
