#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/message.h"

namespace gamedp {

/// UTF-8 text with "\n" line ends, no byte-order mark and no final Ctrl-Z.
std::string normalise(std::string text);

/// Whether the text shows the traces of a file that was not UTF-8: U+FFFD, or the zero bytes of
/// UTF-16 with no mark.
bool isGarbled(std::string_view text);

/// The character at `offset`, and its size in bytes. A stray byte reads as U+FFFD.
struct Character {
  char32_t code = 0;
  std::size_t size = 1;
};
Character characterAt(std::string_view text, std::size_t offset);

/// Replaces full-width forms, the dashes used as a minus and unusual spaces by their ASCII twins.
char32_t plain(char32_t code);
std::string plain(std::string_view text);

/// Appends a character in UTF-8, or U+FFFD if the code is that of a control or of no character.
void appendVisible(std::string& text, Int code);

bool startsWithTwoLetters(std::string_view word);
/// Whether a line is one such as "Sample Output", which is copied along with a sample.
bool isOutputHeading(std::string_view line);
constexpr char lowerCase(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string lowerCase(std::string_view text);
std::string_view trim(std::string_view text);

/// Removes the first line from `text` and returns it, without its line end.
std::string_view takeLine(std::string_view& text);

/// Where `token`, a view into `text`, stands in it.
Place placeOf(std::string_view text, std::string_view token);

/// Users' text made fit for a message: shortened, with control characters made visible.
std::string excerpt(std::string_view text, std::size_t characters = 40);

}  // namespace gamedp
