#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format.h"
#include "core/message.h"

namespace gamedp {

struct TokenMatch {
  /// Names the first token that is not the right one. The output passes if there is none.
  std::optional<Message> difference;
  /// What was passed over, and where equal tokens are laid out in another way.
  std::vector<Message> notices;
  /// Whether a line break is missing between the outputs of two runs.
  bool ranTogether = false;
};

/// Compares an output with the right one byte for byte, but for whitespace. The output may have a
/// byte-order mark, a Markdown fence and a title such as "Sample Output".
TokenMatch matchTokens(const Format& format, std::string_view output,
                       std::span<const std::string> answers);

/// Removes the first token from `text`, with the whitespace before it. Empty at the end.
std::string_view takeToken(std::string_view& text);

/// The tokens of a text, parted by single spaces.
std::string squeeze(std::string_view text);

}  // namespace gamedp
