#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "../problem_files.h"
#include "core/text/unicode.h"

namespace gamedp::fuzz {

inline void require(bool holds, const char* invariant) {
  if (holds) return;
  std::cerr << "Broken invariant: " << invariant << '\n';
  std::abort();
}

/// Returns the text before the first `separator`, and leaves in `text` what follows it.
inline std::string_view cut(std::string_view& text, std::string_view separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), head.size() + separator.size()));
  return head;
}

inline std::size_t checksum(std::string_view text) {
  std::size_t sum = 0;
  for (const char byte : text) sum = sum * 31 + static_cast<unsigned char>(byte);
  return sum;
}

/// Any name but a format's picks one by its checksum, so a new game is fuzzed without a seed.
inline Judge pickJudge(std::string_view name) {
  const auto& files = problemFiles();
  if (files.contains(std::string(name))) return judgeOfFile(std::string(name));
  const auto place = static_cast<std::ptrdiff_t>(checksum(name) % files.size());
  return judgeOfFile(std::next(files.begin(), place)->first);
}

/// A fuzzer's bytes: a line "FORMAT SETTING", then the text under test.
struct Trial {
  Judge judge;
  std::string setting;
  std::string text;
};

inline Trial readTrial(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  std::string_view text = bytes;
  std::string_view header = cut(text, "\n");
  const Judge judge = pickJudge(cut(header, " "));
  return {judge, std::string(header), std::string(text)};
}

/// Whether solving is quick. A problem that is merely big is no finding.
inline bool isQuick(const Game& game, const Problem& problem) {
  const auto isSmall = [](Int number) { return Range{-500, 500}.contains(number); };
  const auto areSmall = [&](const auto& list) {
    return std::all_of(list.begin(), list.end(), isSmall);
  };
  // An engine takes any values in its first input, but the states of rules grow with all of them.
  const bool hasEngine = game.facts.id != "custom";
  const auto isHuge = [](const auto& list) { return list.size() == 1 && list.front() > 12; };
  return problem.longest() <= (hasEngine ? 40 : 6) &&
         std::all_of(problem.inputs.begin() + (hasEngine ? 1 : 0), problem.inputs.end(),
                     areSmall) &&
         (hasEngine || std::none_of(problem.inputs.begin(), problem.inputs.end(), isHuge));
}

inline bool isUtf8(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const Character character = characterAt(text, offset);
    if (character.code >= 0x80 && character.size == 1) return false;
    offset += character.size;
  }
  return true;
}

/// Messages reach terminals and pages, whatever the text that they quote.
inline void requirePrintable(std::string_view text) {
  require(isUtf8(text) && text.size() < 400, "quoted text is short and valid UTF-8");
  require(std::none_of(text.begin(), text.end(), [](unsigned char byte) { return byte < ' '; }),
          "quoted text has no control character");
}

inline void requireSound(const std::optional<Message>& message) {
  if (!message) return;
  require(!message->code.empty(), "a message has a code");
  for (const Argument& argument : message->arguments) requirePrintable(argument.value);
  require(!message->place || (message->place->line >= 1 && message->place->column >= 1),
          "places count from 1");
}

inline void requireSound(const std::vector<Message>& messages) {
  require(messages.size() <= 16, "messages do not pile up");
  for (const Message& message : messages) requireSound(message);
}

}  // namespace gamedp::fuzz
