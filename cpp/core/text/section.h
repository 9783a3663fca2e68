#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gamedp {

/// A part of a problem's page. `other` is one such as the constraints or a note.
enum class Section : std::uint8_t { example, input, output, explanation, other };

struct SectionTitle {
  Section section = Section::other;
  /// With its number, its colon and its Markdown marks.
  std::size_t size = 0;
};

/// The title that a line starts with, such as `Sample Input 2`, `**Output:**` or `示例 1：`. A
/// title is made of known words and a number, and ends with a colon or with the line.
std::optional<SectionTitle> sectionTitleOf(std::string_view line);

/// Whether a line is the title of an output, and nothing more.
bool isOutputTitle(std::string_view line);

}  // namespace gamedp
